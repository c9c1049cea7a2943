import { jsonText } from "../display/masked-text.ts";
import { reduceEvents } from "../reducer/reduce-events.ts";
import type { ApprovalChoice, ApprovalRequest } from "../timeline/approval.ts";
import type { ActivityEvent } from "../timeline/event.ts";
import type { ApprovalItem } from "../timeline/item.ts";
import { endedQuietly } from "../timeline/progress.ts";
import type { ToolCall } from "../timeline/tool.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { callOf } from "./links.ts";

/** A choice that the host has confirmed. */
export type Decision = ApprovalChoice & {
  /** The `subjectOf` the request that was answered. */
  readonly subject: string;
  readonly at?: number;
  /** The item id of its call, in case the host drops the request once it is answered. */
  readonly callItemId?: string;
  /** The host holds it until the rest of its batch is answered, so it has not reached the agent. */
  readonly isHeld?: boolean;
};

/** The call as a request presents it: the request's own name and arguments come first. */
export function requestedCall(request: ApprovalRequest, call: ToolCall | undefined): ToolCall {
  return {
    status: "awaiting-approval",
    ...call,
    name: request.toolName ?? call?.name ?? "",
    input: request.input ?? call?.input,
  };
}

/** A short, stable digest of a text: two 32-bit multiplicative hashes. It is not cryptographic. */
export function digest(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + low, 0x2c1b3c6d);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

const digestOnce = weakly((value: object) => digest(jsonText(value)));

/** Stands for all that a card shows. When it changes, the request is a new one. */
export function subjectOf(request: ApprovalRequest, call: ToolCall | undefined): string {
  const { name, input, inputText, changes } = requestedCall(request, call);
  const parts = [
    name,
    input ?? inputText,
    changes,
    request.message,
    request.options,
    request.questions,
    // Left out where there are none, so that stored digests still match.
    ...(request.grants ? [request.grants] : []),
  ];
  return digest(
    parts
      .map((part) => (typeof part === "object" && part ? digestOnce(part) : jsonText(part)))
      .join(),
  );
}

export const STATUS_AFTER = {
  allow: "allowed",
  respond: "allowed",
  deny: "denied",
  cancel: "cancelled",
} as const;

export function decisionEvent(
  turn: Turn,
  approval: ApprovalItem,
  decision: Decision,
): ActivityEvent {
  const { at, optionId, scope, reason, input } = decision;
  return {
    type: "approval-end",
    turnId: turn.id,
    id: approval.id,
    requestId: approval.requestId,
    status: STATUS_AFTER[decision.decision],
    method: "user",
    at,
    optionId,
    scope,
    reason,
    ...(decision.decision === "respond" ? { response: input } : { input }),
  };
}

/**
 * Lays the user's decisions, by item id, over a turn that the host owns. The turn must not have been
 * settled yet, or a request that the host left pending would have lapsed before its answer.
 */
export function applyDecisions(turn: Turn, decisions: ReadonlyMap<string, Decision>): Turn {
  const events: ActivityEvent[] = [];
  let stops = false;
  let isPaused = false;

  for (const [id, decision] of decisions) {
    const item = turn.items.find((each) => each.id === id);
    if (item?.type !== "approval") {
      const call = turn.items.find((each) => each.id === decision.callItemId);
      if (decision.decision === "deny" && call?.type === "tool" && call.status === "failed") {
        events.push({ type: "upsert", item: { ...call, status: "denied", deniedBy: "user" } });
      }
      continue;
    }

    const isPending = item.status === "pending";
    if (decision.isHeld && (item.status === "cancelled" || item.status === "expired")) continue;
    const call = callOf(item, turn);
    if (isPending && decision.subject !== subjectOf(item, call)) continue;

    // A host that was never told of the answer cancels the request along with its turn.
    if (item.status === "cancelled")
      events.push({ type: "upsert", item: { ...item, status: "expired" } });
    events.push(decisionEvent(turn, item, decision));

    // Once a running host has taken note of a cancellation, how the turn ends is for it to say.
    stops ||= decision.decision === "cancel" && (isPending || turn.status === "waiting");
    isPaused ||= endedQuietly(turn.status) && isPending && call?.status === "awaiting-approval";
  }

  if (stops) events.push({ type: "turn-end", turnId: turn.id, reason: "cancelled" });
  return (
    reduceEvents(
      [
        isPaused
          ? { ...turn, status: "waiting", hasLastWord: turn.status === "completed" || undefined }
          : turn,
      ],
      events,
    )[0] ?? turn
  );
}
