import type { ToolItem, ToolResult, Turn } from "@stepfold/core";
import { claimEvents, isLive, isUnclaimed, mayHaveArrived } from "@stepfold/core/internal";
import { carryAnswers } from "../approvals/held-answers.ts";
import type { ViewStore } from "../view/view-store.ts";
import type { SentResult } from "../state/state.ts";
import { entriesOf, withEntry, type TurnAddress } from "../state/table.ts";

/**
 * Takes the result of a tool that the page runs to the agent. Resolve once the agent has it. If it
 * rejects, the call can be answered again, unless the error leaves open whether the result arrived.
 */
export type OnToolResult = (result: ToolResult) => void | Promise<void>;

/** Hears that a call from before a reload is on screen, and will be answered from there. */
export type OnToolWait = (call: TurnAddress & { readonly callId: string }) => void;

export type ResultHandlers = {
  readonly onToolResult?: OnToolResult;
  readonly onToolWait?: OnToolWait;
};

/**
 * Whether a call can be given its result now (`open`), or why not. `arriving`: its arguments are not
 * whole. `unapproved`: it waits for permission. `sending` and `answered`: it has been given one.
 * `closed`: it was cancelled, denied or cut off. `read-only`: nothing takes results.
 */
export type ResponseState =
  | "arriving"
  | "unapproved"
  | "open"
  | "sending"
  | "answered"
  | "closed"
  | "read-only";

export function responseStateOf(
  call: ToolItem,
  turnStatus: Turn["status"],
  sent: SentResult | undefined,
  hasHandler: boolean,
): ResponseState {
  const { status } = call;
  if (status === "succeeded" || status === "failed") return "answered";
  if (status === "awaiting-approval") return "unapproved";

  const isOpen = status === "pending" || status === "running";
  const isAnswerable = isOpen
    ? isLive(turnStatus)
    : turnStatus === "interrupted" && isUnclaimed(call);
  if (!isAnswerable) return "closed";

  if (sent && sent.state !== "refused") return sent.state;
  if (status === "pending" && turnStatus === "running" && call.input === undefined)
    return "arriving";
  return hasHandler ? "open" : "read-only";
}

/** Has a turn wait for the unclaimed calls that `picks` chooses, whoever owns the turn. */
export function claimCalls(
  store: ViewStore,
  { sessionId, turnId }: TurnAddress,
  turn: Turn,
  picks: (call: ToolItem) => boolean,
  onToolWait: OnToolWait | undefined,
): void {
  const calls = turn.items.filter(isUnclaimed).filter(picks);
  if (calls.length === 0) return;

  store.amend?.({ sessionId, turnId }, claimEvents(turn, calls));
  for (const { callId } of calls) onToolWait?.({ sessionId, turnId, callId });
}

/**
 * Sends one result for an open call, and says whether the agent has, or may have, taken it. Any
 * further one is dropped. It never rejects: a refusal is kept in the state, to be shown.
 */
export async function sendResult(
  store: ViewStore,
  at: TurnAddress & { readonly itemId: string },
  result: Pick<ToolResult, "output" | "error">,
  { onToolResult, onToolWait }: ResultHandlers,
): Promise<boolean> {
  const { state, find } = store;
  const { sessionId, turnId, itemId } = at;
  const current = () => entriesOf(state.getState().results, at)?.get(itemId);
  const set = (sent: SentResult) =>
    state.setState(({ results }) => ({ results: withEntry(results, at, itemId, sent) }));

  const turn = find(at);
  const call = turn?.items.find(({ id }) => id === itemId);
  if (!turn || call?.type !== "tool" || !onToolResult) return false;
  if (responseStateOf(call, turn.status, current(), true) !== "open") return false;

  const sending: SentResult = { state: "sending" };
  let outcome: SentResult = { state: "answered" };
  let hasLeft = false;
  set(sending);
  const settleAnswers = carryAnswers(store, at, call);
  try {
    // A result that cannot be written would break its request, so it is refused here.
    JSON.stringify(result.output);
    // This answer shows that the page runs the tool, so its other calls will be answered too.
    claimCalls(store, at, turn, ({ name }) => name === call.name, onToolWait);
    hasLeft = true;
    await onToolResult({ sessionId, turnId, callId: call.callId, name: call.name, ...result });
  } catch (cause) {
    if (!hasLeft || !mayHaveArrived(cause)) outcome = { state: "refused", cause };
  }

  // The session may have been deleted in the meantime.
  if (current() === sending) set(outcome);
  settleAnswers(outcome.state === "refused");
  return outcome.state === "answered";
}
