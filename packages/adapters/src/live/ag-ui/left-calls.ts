import type { ActivityEvent, ToolItem, Turn } from "@stepfold/core";
import { approvalOf } from "@stepfold/core/internal";
import { asFields, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import type { AgUiAgent } from "./agent.ts";

// The calls that a run has left to the page.

/** The calls since the user's last message that have no `tool` message and no interrupt, by id. */
export function openCallsOf(agent: AgUiAgent): Map<unknown, Fields> {
  const messages = agent.messages.map(asFields);
  const open = new Map<unknown, Fields>();

  for (const message of messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1)) {
    for (const call of asList(message["toolCalls"]).map(asFields)) open.set(call["id"], call);
    if (message["role"] === "tool") open.delete(message["toolCallId"]);
  }
  for (const { toolCallId } of agent.pendingInterrupts) open.delete(toolCallId);
  return open;
}

const noteOf = (message: unknown) => asFields(asFields(asFields(message)["metadata"])["stepfold"]);

/** Its tool is a frontend tool, or a run was seen to leave it to the page. */
function isPages({ messages }: AgUiAgent, tools: unknown, name: unknown, callId: unknown): boolean {
  const made = messages.findLast((message) =>
    asList(asFields(message)["toolCalls"]).some((call) => asFields(call)["id"] === callId),
  );
  return (
    asList(tools).some((tool) => asFields(tool)["name"] === name) ||
    asList(noteOf(made)["left"]).includes(callId)
  );
}

/** The ids of the open calls that are known to be the page's. */
export function leftCallIds(agent: AgUiAgent, tools: unknown): unknown[] {
  return [...openCallsOf(agent)]
    .filter(([callId, call]) => isPages(agent, tools, asFields(call["function"])["name"], callId))
    .map(([callId]) => callId);
}

/**
 * The calls whose result the next run must carry. A run that pauses on an interrupt leaves the
 * server's own calls open too, so there only those count that are in the interrupts' batch.
 */
export function awaitedCalls(agent: AgUiAgent, turn: Turn | undefined): ToolItem[] {
  const open = openCallsOf(agent);
  const isPaused = agent.pendingInterrupts.length > 0;
  return (turn?.items ?? [])
    .filter((item) => item.type === "tool")
    .filter((call) => call.status === "pending" && !call.unclaimed && open.has(call.callId))
    .filter((call) => !isPaused || call.batchId !== undefined);
}

/** Messages do not say whether their run ended cleanly, so each notes the calls that it left. */
export function withLeftNote(messages: readonly unknown[], calls: readonly ToolItem[]): Fields[] {
  return messages.map(asFields).map((message) => {
    const left = asList(message["toolCalls"])
      .map((call) => asFields(call)["id"])
      .filter((id) => calls.some(({ callId }) => callId === id));
    if (left.length === 0) return message;
    const stepfold = { ...noteOf(message), left };
    return { ...message, metadata: { ...asFields(message["metadata"]), stepfold } };
  });
}

/** After a reload, marks the calls that the page could still answer. */
export function unclaimedEvents(
  agent: AgUiAgent,
  turn: Turn | undefined,
  tools: unknown,
): ActivityEvent[] {
  if (turn?.status !== "interrupted" && turn?.status !== "waiting") return [];
  const open = openCallsOf(agent);
  const calls = turn.items.filter((item) => item.type === "tool");

  const marks = [...open].flatMap(([callId, { function: made }]): ActivityEvent[] => {
    const call = calls.findLast((each) => each.callId === callId);
    const text = asText(asFields(made)["arguments"]) ?? "";
    const isLeft = !!call && isPages(agent, tools, call.name, callId);
    // The stored copy of the arguments was masked and cut.
    const input = text === "" && isLeft ? {} : parsedOrText(text);
    const isOpen = call?.status === "interrupted" || call?.status === "pending";
    if (!call || !isOpen || input === text || approvalOf(call, turn)) return [];

    const unclaimed = isLeft ? "left" : "unsure";
    const { truncated: _truncated, inputText: _text, ...whole } = call;
    return [{ type: "upsert", turnId: turn.id, item: { ...whole, input, unclaimed } }];
  });

  // The store draws an ending at once, so no frame shows the turn without its marks.
  const reason = turn.status === "waiting" ? "unknown" : turn.status;
  return marks.length > 0 ? [...marks, { type: "turn-end", turnId: turn.id, reason }] : [];
}
