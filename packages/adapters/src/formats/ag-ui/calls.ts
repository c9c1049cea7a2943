import { isEqual } from "@stepfold/core/internal";
import { parsedOrText } from "../../writer/fields.ts";
import type { TurnCall } from "../../writer/named-turns.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { contentText } from "../common/content-parts.ts";
import { wordedStatus } from "../common/worded-failure.ts";
import { attachmentsOf } from "./content.ts";
import type { Thread } from "./thread.ts";

// A later run or a list of messages may send a call again. Only what is new is written.

/** What is noted of a call, beside what the writer knows. */
export type CallNotes = {
  readonly kind: "call";
  readonly agent: string | undefined;
  /** How many calls have had this id. */
  readonly uses: number;
  /** Another row of its turn has its id, so it cannot be removed by that id. */
  readonly sharesId: boolean;
  /** The whole message that brought it, if one did. */
  messageId?: string;
  isStreaming?: boolean;
  /** A later run is sending it again. */
  isRepeated?: boolean;
  /** The user has edited its arguments, which outranks what the model wrote. */
  isEdited?: boolean;
  /** The client runs it, in a later request. */
  isClients?: boolean;
  result?: { readonly content: unknown; readonly error: string | undefined };
};

export type Call = TurnCall<CallNotes>;

export function openCall(thread: Thread, turn: TurnWriter, id: string, name = "", agent?: string) {
  const known = thread.turns.calls.get(id);
  return thread.turns.openCall(
    turn,
    { id, name, parentId: thread.parentOf(agent), runBy: "host" },
    { kind: "call", agent, uses: (known?.uses ?? 0) + 1, sharesId: known?.turn === turn },
  );
}

export function appendArguments(call: Call, delta: string): void {
  if (call.isRepeated) call.inputText += delta;
  else call.turn.callInput(call.id, delta);
}

/** The end of the arguments is where the server begins to run the call. */
export function endArguments(call: Call): void {
  if (call.isStreaming) setArguments(call, call.inputText, call.isClients ? undefined : "running");
}

export function setArguments(call: Call, text: string, status?: "running"): void {
  const input = text.trim() === "" ? (call.input ?? {}) : parsedOrText(text);
  const isNew = !call.isEdited && (call.input === undefined || !isEqual(input, call.input));
  call.inputText = text;
  call.isStreaming = false;
  if (isNew) call.input = input;

  if (isNew || status)
    call.turn.send({ type: "tool-update", callId: call.id, status, ...(isNew && { input }) });
}

/** The protocol has no flag for a failure or a refusal, so a result states no success. */
export function readResult(thread: Thread, id: string, content: unknown, error?: string): void {
  // A result with no call before it is read as that of a call in history which is not shown.
  const call =
    thread.turns.calls.get(id) ??
    Object.assign(openCall(thread, thread.unshown, id), { turn: thread.working(id) });
  const { turn, parentId, result } = call;
  if (result && result.error === error && isEqual(result.content, content)) return;
  if (call.isStreaming) setArguments(call, call.inputText);
  call.result = { content, error };

  turn.goOn();
  const output = Array.isArray(content) ? contentText(content, "\n") : content;
  turn.endCall(id, { output, error, status: wordedStatus(output, call.name) });
  for (const [index, file] of attachmentsOf(content).entries())
    turn.put({ type: "file", id: `file:${id}:${index}`, parentId, ...file });
}
