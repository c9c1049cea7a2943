import type { ActivityEvent } from "../timeline/event.ts";
import type { NoticeLevel } from "../timeline/item.ts";
import type { ItemActivity } from "./activity-of.ts";

/** What every creator in `createActivity` takes. */
export type ActivityOptions = {
  /** The id of the item to make. */
  readonly id: string;
  /** When it began, in epoch milliseconds. A store fills it in. */
  readonly at?: number;
  readonly turnId?: string;
  readonly message?: string;
};

/** What the creators of notices take. */
export type NoticeActivityOptions = Partial<ActivityOptions> & { readonly details?: string };

/** What the creators of a call and of a request take. */
export type ToolActivityOptions = ActivityOptions & {
  readonly toolName: string;
  readonly input?: unknown;
};

function notice(level: NoticeLevel) {
  return ({
    message,
    ...rest
  }: NoticeActivityOptions & { readonly message: string }): ActivityEvent[] => [
    { ...rest, type: "notice", level, text: message },
  ];
}

/** A creator for each type of activity. Each returns the events that add it to a timeline. */
export const createActivity = {
  /** Reasoning in progress. Default message: "Generating response...". */
  thinking: ({ message = "Generating response...", ...rest }: ActivityOptions): ActivityEvent[] => [
    { ...rest, type: "reasoning-delta", delta: message },
  ],

  /** A running call, whose `callId` is `id`. Default message: "Executing <tool>". */
  tool: ({ id, toolName, message, ...rest }: ToolActivityOptions): ActivityEvent[] => [
    { ...rest, type: "tool-start", callId: id, name: toolName, title: message },
  ],

  /** A pending request, whose `requestId` is `id`. Default message: "Awaiting approval for <tool>". */
  approval: ({
    id,
    ...rest
  }: ToolActivityOptions & { readonly callId?: string }): ActivityEvent[] => [
    { ...rest, type: "approval-request", requestId: id },
  ],

  /** A note that something went well. */
  success: notice("success"),
  /** An error card. It does not end the turn. */
  error: notice("error"),
  /** A warning. */
  warning: notice("warning"),
  /** A plain note. */
  info: notice("info"),

  /** A note that something was stopped. Default message: "Operation cancelled by user". */
  cancelled: ({
    message = "Operation cancelled by user",
    ...rest
  }: NoticeActivityOptions = {}): ActivityEvent[] => notice("cancelled")({ ...rest, message }),
};

/**
 * Returns the events that complete a running activity, and none for one that is over. An approval
 * is allowed by success and denied by failure.
 */
export function completeActivity(
  activity: ItemActivity,
  outcome: {
    readonly success: boolean;
    readonly durationMs?: number;
    readonly error?: string;
    readonly output?: unknown;
  },
): ActivityEvent[] {
  if (!activity.inProgress) return [];

  const { success, durationMs, error, output } = outcome;
  const { id, requestId, toolId, timestamp } = activity;

  if (requestId !== undefined) {
    const at =
      timestamp === undefined || durationMs === undefined ? undefined : timestamp + durationMs;
    return [
      {
        type: "approval-end",
        requestId,
        status: success ? "allowed" : "denied",
        reason: error,
        at,
      },
    ];
  }
  if (toolId !== undefined) {
    return [
      {
        type: "tool-end",
        callId: toolId,
        status: success ? "succeeded" : "failed",
        error,
        output,
        durationMs,
      },
    ];
  }

  const end: ActivityEvent =
    activity.type === "thinking"
      ? { type: "reasoning-end", id, durationMs }
      : { type: "text-end", id };
  return success ? [end] : [end, { type: "notice", level: "error", text: error ?? "" }];
}
