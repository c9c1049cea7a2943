import type { ApprovalItem, ToolItem, Turn } from "@stepfold/core";
import { approvalOf, callOf, hasResult, isBlank } from "@stepfold/core/internal";
import { isStandIn, STAND_INS } from "../../formats/ag-ui/notes.ts";
import { asFields, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";

// A provider refuses a history in which a call has no result or half of its arguments. A run that is
// cut off leaves just that, so such a call is given a stand-in: a result that says what is known.

function requestFor(callId: unknown, turns: readonly Turn[]): ApprovalItem | undefined {
  const isCall = (item: Turn["items"][number]): item is ToolItem =>
    item.type === "tool" && item.callId === callId;
  const turn = turns.findLast(({ items }) => items.some(isCall));
  const call = turn?.items.findLast(isCall);
  return turn && call && approvalOf(call, turn);
}

function isWhole(call: Fields): boolean {
  const text = asText(asFields(call["function"])["arguments"]) ?? "";
  return parsedOrText(text) !== text;
}

function standIn(owner: Fields, call: Fields, turns: readonly Turn[]): Fields {
  const { status = "allowed" } = requestFor(call["id"], turns) ?? {};
  const mayHaveRun =
    status === "allowed" && (isWhole(call) || !asFields(call["function"])["arguments"]);
  const words =
    status === "denied" ? STAND_INS.denied : mayHaveRun ? STAND_INS.unknown : STAND_INS.notRun;
  const { id, subagentRunId } = owner;

  return {
    id: `no-result:${asText(id)}:${asText(call["id"])}`,
    role: "tool",
    toolCallId: call["id"],
    content: words,
    error: words,
    ...(subagentRunId ? { subagentRunId } : {}),
  };
}

/** A message that was begun, and cut off before its first word. */
function isEmpty({ role, content, toolCalls, encryptedValue }: Fields): boolean {
  const isAgents = role === "assistant" || role === "reasoning";
  const isSilent = typeof content === "string" ? isBlank(content) : !content;
  return isAgents && isSilent && asList(toolCalls).length === 0 && !encryptedValue;
}

/** Gives each call its result. Some servers use an id again, and a result is for its latest use. */
function resultsOf(messages: readonly Fields[]) {
  const latest = new Map<unknown, unknown>();
  const results = new Map<unknown, Fields>();
  const paired = new Set<Fields>();

  for (const message of messages) {
    for (const call of asList(message["toolCalls"])) latest.set(asFields(call)["id"], call);
    const call = message["role"] === "tool" ? latest.get(message["toolCallId"]) : undefined;
    if (!call) continue;

    // A real result that came late takes the place of a stand-in.
    if (!results.has(call) || !isStandIn(message)) results.set(call, message);
    paired.add(message);
  }
  return { results, paired };
}

/**
 * The messages as a provider accepts them: each call is followed by one result. With `isPaused`, the
 * calls since the last user message are left open, for the run that continues them.
 */
export function acceptableHistory(
  given: readonly unknown[],
  turns: readonly Turn[],
  isPaused: boolean,
): Fields[] {
  const messages = given.map(asFields).filter((message) => !isEmpty(message));
  const { results, paired } = resultsOf(messages);
  const lastAsked = messages.findLastIndex(({ role }) => role === "user");

  return messages.flatMap((message, position): Fields[] => {
    const calls = asList(message["toolCalls"]).map(asFields);
    if (paired.has(message)) return [];
    if (calls.length === 0) return [message];

    const staysOpen = isPaused && position > lastAsked;
    const answers = calls.flatMap<Fields>(
      (call) => results.get(call) ?? (staysOpen ? [] : standIn(message, call, turns)),
    );
    const toolCalls = calls.map((call) =>
      staysOpen || results.has(call) || isWhole(call)
        ? call
        : { ...call, function: { ...asFields(call["function"]), arguments: "{}" } },
    );
    return [{ ...message, toolCalls }, ...answers];
  });
}

/**
 * Messages do not say that their run was cut off, or what the user answered. So that a host which
 * saves only them gets the same turn back, that is noted in the last message's `metadata`.
 */
export function withEndingNote(messages: readonly Fields[], turn: Turn): Fields[] {
  const requests = turn.items.flatMap((item) => {
    if (item.type !== "approval") return [];
    const call = callOf(item, turn);
    const { requestId, callId, status } = item;
    return call && hasResult(call.status)
      ? []
      : { requestId, status, ...(callId ? { callId } : {}) };
  });

  const last = messages.findLast(({ role }) => role !== "activity");
  const metadata = { ...asFields(last?.["metadata"]), stepfold: { ending: turn.status, requests } };
  return messages.map((message) => (message === last ? { ...message, metadata } : message));
}
