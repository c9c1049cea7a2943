import { callOf } from "../timeline/links.ts";
import { endReasons } from "../timeline/end-reasons.ts";
import type { Item } from "../timeline/item.ts";
import { durationOf, hasResult, isBlank, isInProgress } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { activityIcons, TYPE_BY_STATUS } from "./activity-icons.ts";
import type { ActivityType, IconKey } from "./activity-types.ts";
import { noticeWords } from "./notice-words.ts";

/** One item, in the same terms whatever its kind. Its text is not masked. */
export type ItemActivity = {
  readonly id: string;
  /** When it began, in epoch milliseconds. */
  readonly timestamp?: number;
  readonly type: ActivityType;
  readonly message: string;
  readonly details?: string;
  /** The `callId` of its call. */
  readonly toolId?: string;
  readonly toolName?: string;
  /** The `requestId` of an approval. */
  readonly requestId?: string;
  readonly durationMs?: number;
  /** Undefined while it runs, and where nothing succeeded or failed. */
  readonly success?: boolean;
  readonly errorMessage?: string;
  readonly icon: IconKey;
  readonly inProgress: boolean;
};

type Content = Omit<ItemActivity, "id" | "icon" | "inProgress">;

/** Derives an item's activity. With its `turn`, an approval can name the tool that it is about. */
export function activityOf(item: Item, turn?: Turn): ItemActivity {
  const content = contentOf(item, turn);
  return {
    id: item.id,
    timestamp: item.startedAt,
    durationMs: durationOf(item),
    icon: activityIcons[content.type],
    inProgress: isInProgress(item),
    ...content,
  };
}

function contentOf(item: Item, turn: Turn | undefined): Content {
  switch (item.type) {
    case "reasoning":
      return {
        type: "thinking",
        message: item.redacted ? "" : item.text,
        success: item.ended ? true : undefined,
      };
    case "tool":
      return {
        type: TYPE_BY_STATUS[item.status],
        message: item.title ?? `Executing ${item.name}`,
        details: item.rationale,
        toolId: item.callId,
        toolName: item.name,
        success: hasResult(item.status) ? item.status === "succeeded" : undefined,
        errorMessage: item.error,
      };
    case "approval": {
      const toolName = item.toolName ?? (turn && callOf(item, turn)?.name);
      const isDecided = item.status === "allowed" || item.status === "denied";
      return {
        type: item.status === "pending" ? "approval" : TYPE_BY_STATUS[item.status],
        message: item.message ?? `Awaiting approval${toolName ? ` for ${toolName}` : ""}`,
        details: item.reason,
        toolId: item.callId,
        toolName,
        requestId: item.requestId,
        success: isDecided ? item.status === "allowed" : undefined,
      };
    }
    case "notice": {
      const { level, kind, reason } = item;
      const title = reason && !kind ? endReasons[reason].displayName : noticeWords[kind ?? level];
      const message = isBlank(item.text) ? title : item.text;
      return {
        type: level,
        message,
        details: item.details,
        success: level === "success" || level === "error" ? level === "success" : undefined,
        errorMessage: level === "error" ? message : undefined,
      };
    }
    case "user":
    case "text":
      return { type: "info", message: item.text };
    case "plan":
      return {
        type: "info",
        message: item.markdown ?? item.entries.map((entry) => entry.text).join("\n"),
      };
    case "source":
      return { type: "info", message: item.title ?? item.url ?? "", details: item.quote };
    default:
      return { type: "info", message: item.name ?? "" };
  }
}
