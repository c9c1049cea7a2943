import { endReasons } from "../timeline/end-reasons.ts";
import type { EventOf } from "../timeline/event.ts";
import type { ApprovalItem, Item, NoticeItem } from "../timeline/item.ts";
import { holdsBack } from "../timeline/left-calls.ts";
import { endedQuietly, isBlank, isLive, isProse } from "../timeline/progress.ts";
import { USAGE_FIGURES, type EndReason, type Usage } from "../timeline/turn.ts";
import type { TurnDraft } from "./turn-draft.ts";

/** New activity makes a waiting turn run again. In an ended turn it is merely late. */
export function wake(turn: TurnDraft): void {
  if (turn.head.status === "waiting") turn.update({ status: "running", hasLastWord: undefined });
}

/** Takes back a turn's ending, and the card that explained it. */
export function reopen(turn: TurnDraft, status: "running" | "waiting"): void {
  const card = isLive(turn.head.status) ? undefined : endCard(turn);
  if (card) turn.remove(card.id);
  turn.update({ status, endedAt: undefined, hasLastWord: undefined });
}

/** A stated ending replaces one that nobody saw, and an error may follow the last word. */
function givesWay(ending: EndReason, to: EndReason): boolean {
  if (ending === "completed") return endReasons[to].isError;
  return (ending === "interrupted" || ending === "unknown") && to !== "unknown";
}

export function endTurn(turn: TurnDraft, { reason, message, at }: EventOf<"turn-end">): void {
  const { status } = turn.head;

  if (isLive(status)) {
    if (endedQuietly(reason) && pause(turn, reason, at)) return;
  } else if (givesWay(status, reason)) {
    if (reason !== status) reopen(turn, "running");
  } else if (reason !== status) {
    return;
  }

  turn.update({ status: reason, endedAt: turn.head.endedAt ?? at });
  closeTurn(turn, reason, message, at);
}

/** Settles a turn that the next one has overtaken. When and why it ended is unknown. */
export function supersede(turn: TurnDraft): void {
  if (!isLive(turn.head.status)) return;

  const reason = turn.allInProgress().length > 0 ? "interrupted" : "unknown";
  turn.update({ status: reason });
  closeTurn(turn, reason);
}

/** Stops all that is in progress, and gives an unplanned ending its card. */
export function closeTurn(turn: TurnDraft, reason: EndReason, message = "", at?: number): void {
  const open = turn.allInProgress();
  if (open.length > 0) lapseHeldAnswers(turn, reason);
  for (const item of open) stop(turn, item, reason, at);
  if (endedQuietly(reason) || (reason === "cancelled" && !message)) return;

  const last = turn.slots.findLast((item) => item !== undefined);
  const isError = endReasons[reason].isError;
  const level = isError ? "error" : reason === "cancelled" ? "cancelled" : "warning";

  // Sources often report one failure twice: as an error, and as the ending.
  const repeats = last?.type === "notice" && last.level === "error" && isError;
  const card = endCard(turn) ?? (repeats && (!message || message === last.text) ? last : undefined);

  if (card) turn.change(card, { reason, text: card.text || message });
  else turn.put({ type: "notice", id: turn.freeId("turn-end"), level, text: message, reason });
}

/** Leaves the turn waiting, if there is anything for the user or the host to do. */
function pause(turn: TurnDraft, reason: EndReason, at: number | undefined): boolean {
  const open = turn.allInProgress();
  const awaited = new Set(
    open.filter(
      (item) => item.type === "approval" || (item.type === "tool" && item.status !== "running"),
    ),
  );
  if (awaited.size === 0) return false;

  // A subagent waits with its call. The set grows as it is walked, which reaches every ancestor.
  for (const { parentId } of awaited) {
    const parent = parentId === undefined ? undefined : turn.byId(parentId);
    if (parent?.type === "tool") awaited.add(parent);
  }

  for (const item of open) {
    if (!awaited.has(item)) stop(turn, item, "completed", at);
    else if (item.type === "tool" && item.status === "running")
      turn.change(item, { status: "pending" });
  }

  const request = open.find(({ type }) => type === "approval");
  const hasLastWord = reason === "completed" && !!request && !!textAfter(turn, request);
  turn.update({ status: "waiting", hasLastWord: hasLastWord || undefined });
  return true;
}

/** The turn's last text, if it comes after this item. */
export function textAfter(turn: TurnDraft, item: Item): Item | undefined {
  const last = turn.slots.findLast((each) => each?.type === "text" && !isBlank(each.text));
  return last && turn.isBefore(item, last) ? last : undefined;
}

/** A batch is sent whole or not at all, so an Allow whose batch was never completed did not leave. */
function lapseHeldAnswers(turn: TurnDraft, reason: EndReason): void {
  const batched = turn.slots.filter(
    (item): item is ApprovalItem => item?.type === "approval" && item.batchId !== undefined,
  );
  const unanswered = batched.filter(({ status }) => status !== "allowed" && status !== "denied");
  const unsent = new Set(unanswered.map(({ batchId }) => batchId));

  for (const item of batched) {
    const status = item.status === "allowed" && turn.call(item.callId)?.status;
    if (status !== "pending" && status !== "awaiting-approval") continue;
    if (unsent.has(item.batchId) || turn.slots.some((each) => holdsBack(each, item.batchId)))
      stop(turn, turn.change(item, { method: undefined, scope: undefined }), reason, item.endedAt);
  }
}

export function stop(turn: TurnDraft, item: Item, reason: EndReason, at?: number): void {
  const cancelled = reason === "cancelled";

  if (isProse(item)) {
    turn.change(item, { streaming: false, endedAt: at });
  } else if (item.type === "approval") {
    turn.change(item, { status: cancelled ? "cancelled" : "expired", endedAt: at });
  } else if (item.type === "tool") {
    // Only a call that was running has a duration.
    const endedAt = item.status === "running" ? at : undefined;
    const isUnrun = (cancelled && item.status === "awaiting-approval") || undefined;
    turn.change(item, { status: cancelled ? "cancelled" : "interrupted", endedAt, isUnrun });
  }
}

function endCard(turn: TurnDraft): NoticeItem | undefined {
  return turn.slots.findLast(
    (item): item is NoticeItem => item?.type === "notice" && !!item.reason,
  );
}

export function countIteration(turn: TurnDraft, event: EventOf<"iteration">): void {
  wake(turn);
  turn.update({
    iterations: event.count ?? (turn.head.iterations ?? 0) + 1,
    maxIterations: event.maxIterations ?? turn.head.maxIterations,
    model: event.model ?? turn.head.model,
  });
}

export function addUsage(turn: TurnDraft, event: EventOf<"usage">): void {
  const usage: { -readonly [Key in keyof Usage]: Usage[Key] } = Object.assign({}, turn.head.usage);
  for (const key of USAGE_FIGURES) {
    const figure = event[key];
    if (figure !== undefined) usage[key] = figure + (event.total ? 0 : (usage[key] ?? 0));
  }
  if (event.currency !== undefined) usage.currency = event.currency;
  turn.update({ usage, model: event.model ?? turn.head.model });
}
