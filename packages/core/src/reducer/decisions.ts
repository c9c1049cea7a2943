import { reduceTurn } from "./reduce-turn.ts";
import type { ApprovalChoice } from "../timeline/approval.ts";
import type { ActivityEvent } from "../timeline/event.ts";
import type { ApprovalItem, Item, ToolItem } from "../timeline/item.ts";
import { endedQuietly, isLive, isRunning } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { holdsBack } from "../timeline/left-calls.ts";
import { callOf } from "../timeline/links.ts";
import { subjectOf } from "../approvals/subject.ts";

/**
 * Where an answer stands.
 * - `sending`: the host's handler has it, and has not said how that went.
 * - `refused`: it is known not to have arrived, so the request can be answered again.
 * - `held`: the host keeps it until the rest of its batch is answered.
 * - `sent`: the host has taken it to the agent.
 * - `unconfirmed`: it may have arrived, and nobody will say.
 * - `restored`: it was sent from an earlier page, whose run this page may never hear of.
 */
type DecisionState = "sending" | "refused" | "held" | "sent" | "unconfirmed" | "restored";

/** What the user answered to one request, and what has become of that. */
export type Decision = {
  readonly state: DecisionState;
  readonly choice: ApprovalChoice;
  /** The `subjectOf` the request that was answered. */
  readonly subject: string;
  /** When the user answered. */
  readonly at?: number;
  /** When it set out for the agent. In a batch, that is when the last request was answered. */
  readonly leftAt?: number;
  /** It set out with an Allow, its own or another of its batch, so a tool may be running. */
  readonly carriesAllow?: boolean;
  /** The item id of its call, in case the host drops the request once it is answered. */
  readonly callItemId?: string;
  /** The user stopped the run while it was being sent. */
  readonly isStopped?: boolean;
  /** The store has written it into a turn of its own. */
  readonly isRecorded?: boolean;
  /** Why it was refused, and what the handler threw. */
  readonly error?: string;
  readonly cause?: unknown;
};

type Decisions = ReadonlyMap<string, Decision>;

export const STATUS_AFTER = {
  allow: "allowed",
  respond: "allowed",
  deny: "denied",
  cancel: "cancelled",
} as const;

const hasLapsed = ({ status }: ApprovalItem) => status === "cancelled" || status === "expired";

/** The requests that are sent together with this one, which is among them. */
export function batchOf(request: ApprovalItem, turn: Turn): ApprovalItem[] {
  if (request.batchId === undefined) return [request];
  return turn.items.filter(
    (item): item is ApprovalItem => item.type === "approval" && item.batchId === request.batchId,
  );
}

/** Whether an answer changes what the turn says of its request. */
function counts(decision: Decision, item: ApprovalItem, turn: Turn): boolean {
  const { state, choice, leftAt } = decision;
  if (decision.isRecorded && item.status === STATUS_AFTER[choice.decision]) return false;
  if (item.status === "pending" && decision.subject !== subjectOf(item, callOf(item, turn)))
    return false;

  // A host that says how a request lapsed knows that no answer to it ever left.
  if (hasLapsed(item) && item.method && STATUS_AFTER[choice.decision] === "allowed") return false;

  if (state === "sending") {
    // Nothing is shown as decided yet, unless the run is over and the call may have run.
    const isOver =
      item.status === "pending" ? decision.isStopped : hasLapsed(item) && !isLive(turn.status);
    return !!isOver && leftAt !== undefined;
  }
  if (state === "held" && hasLapsed(item) && leftAt === undefined) {
    // It left only if the others were answered, which may have been done somewhere else.
    const lacksResult = turn.items.some((each) => holdsBack(each, item.batchId));
    return (
      !lacksResult && batchOf(item, turn).every((other) => other === item || !hasLapsed(other))
    );
  }
  return state !== "refused";
}

function answerEvents(decision: Decision, item: ApprovalItem, call: ToolItem | undefined) {
  const { input, optionId, scope, reason, decision: verdict } = decision.choice;
  const at = decision.leftAt ?? decision.at;
  const corrected: Item[] = [];

  // A host that was never told of the answer cancels the request along with its turn.
  if (item.status === "cancelled") corrected.push({ ...item, status: "expired" });

  // Where only the call's result ended the request, the user's wait was counted as the call's time.
  const isInferred = item.status === "allowed" && !item.method && item.endedAt === call?.endedAt;
  const times = [call?.startedAt, item.startedAt, at, item.endedAt].map(Number);
  if (call && isInferred && times.every((time, index) => time >= Number(times[index - 1] ?? time)))
    corrected.push({ ...item, endedAt: at }, { ...call, startedAt: at });

  const end: ActivityEvent = {
    type: "approval-end",
    id: item.id,
    requestId: item.requestId,
    status: STATUS_AFTER[verdict],
    method: "user",
    at,
    optionId,
    scope,
    reason,
    ...(verdict === "respond" ? { response: input } : { input }),
  };
  return [...corrected.map((each): ActivityEvent => ({ type: "upsert", item: each })), end];
}

/** Ends the calls whose result nobody will bring, and their turn unless something else goes on in it. */
function abandonEvents(turn: Turn, calls: readonly Item[]): ActivityEvent[] {
  // A subagent stops with its call. The set grows as it is walked, which reaches every ancestor.
  const lost = new Set(calls.map(({ id }) => id));
  for (const id of lost) lost.add(turn.items.find((item) => item.id === id)?.parentId ?? id);

  const goesOn = (item: Item) =>
    item.type === "approval" ? item.status === "pending" : isRunning(item) && !lost.has(item.id);
  if (!turn.items.some(goesOn)) return [{ type: "turn-end", reason: "interrupted" }];

  return calls.flatMap((call): ActivityEvent[] =>
    call.type === "tool" ? [{ type: "tool-end", callId: call.callId, status: "interrupted" }] : [],
  );
}

/** The events that bring a turn into line with the user's answers, which are given by item id. */
export function decisionEvents(turn: Turn, decisions: Decisions): ActivityEvent[] {
  const events: ActivityEvent[] = [];
  const abandoned: Item[] = [];
  let stops = false;

  for (const item of turn.items) {
    const decision = item.type === "approval" && decisions.get(item.id);
    if (!decision || !counts(decision, item, turn)) continue;

    const { state, choice } = decision;
    const call = callOf(item, turn);
    const isPending = item.status === "pending";
    events.push(...answerEvents(decision, item, call));

    // Once a running host has taken note of a cancellation, how the turn ends is for it to say.
    const isIdle = turn.status === "waiting" || turn.status === "interrupted";
    stops ||=
      choice.decision === "cancel" ? isPending || isIdle : isPending && !!decision.isStopped;

    const isUnheard =
      state === "unconfirmed" || (state === "restored" && turn.status === "waiting");
    if (isPending && isUnheard && isLive(turn.status))
      abandoned.push(call && STATUS_AFTER[choice.decision] === "allowed" ? call : item);
  }

  for (const [id, { state, choice, callItemId, isRecorded }] of decisions) {
    if (choice.decision !== "deny" || isRecorded || state === "sending" || state === "refused")
      continue;
    const call = turn.items.find((item) => item.id === callItemId);
    if (
      call?.type === "tool" &&
      call.status === "failed" &&
      !turn.items.some((item) => item.id === id)
    )
      events.push({ type: "upsert", item: { ...call, status: "denied", deniedBy: "user" } });
  }

  if (stops) events.push({ type: "turn-end", reason: "cancelled" });
  else if (abandoned.length > 0) {
    const answered = reduceTurn(turn, events);
    if (isLive(answered.status)) events.push(...abandonEvents(answered, abandoned));
  }
  return events.map((event) => ({ ...event, turnId: turn.id }));
}

/**
 * Lays the user's answers over a turn. The turn must not have been settled yet, or a request that
 * its host left pending would have lapsed before its answer.
 */
export function applyDecisions(given: Turn, decisions: Decisions): Turn {
  // To some hosts a run that stops to ask has ended.
  const isAsking = (item: Item) =>
    item.type === "approval" &&
    item.status === "pending" &&
    callOf(item, given)?.status === "awaiting-approval";
  const turn: Turn =
    endedQuietly(given.status) && given.items.some(isAsking)
      ? { ...given, status: "waiting", hasLastWord: given.status === "completed" || undefined }
      : given;

  const events = decisionEvents(turn, decisions);
  return events.length === 0 ? given : reduceTurn(turn, events);
}
