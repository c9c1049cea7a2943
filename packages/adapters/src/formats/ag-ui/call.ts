import { isEqual } from "@stepfold/core/internal";
import { parsedOrText } from "../../writer/fields.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { wordedStatus } from "../common/worded-failure.ts";
import { attachmentsOf, textOf } from "./content.ts";
import type { Thread } from "./thread.ts";

/** A tool call, which a later run or a list of messages may send again. Only what is new is written. */
export class Call {
  readonly kind = "call";
  readonly id: string;
  readonly agent: string | undefined;
  /** How many calls have had this id. */
  readonly uses: number;
  /** Another row of its turn has its id, so it cannot be removed by that id. */
  readonly sharesId: boolean;
  turn: TurnWriter;
  /** The whole message that brought it, if one did. */
  messageId: string | undefined;
  /** Its arguments, as text and as they were last written. */
  text = "";
  input: unknown;
  isStreaming = false;
  /** A later run is sending it again. */
  isRepeated = false;
  /** The user has edited its arguments, which outranks what the model wrote. */
  isEdited = false;
  /** The client runs it, in a later request. */
  isClients = false;
  result: { readonly content: unknown; readonly error: string | undefined } | undefined;
  private readonly parentId: string | undefined;

  /** Without a `name`, it is a call of which only the result has come. */
  constructor(thread: Thread, id: string, turn: TurnWriter, name?: string, agent?: string) {
    const known = thread.calls.get(id);
    this.id = id;
    this.turn = turn;
    this.agent = agent;
    this.uses = (known?.uses ?? 0) + 1;
    this.sharesId = known?.turn === turn;
    this.parentId = thread.parentOf(agent);

    thread.calls.set(id, this);
    if (name !== undefined) turn.startCall({ id, name, parentId: this.parentId, runBy: "host" });
  }

  append(delta: string): void {
    this.text += delta;
    if (!this.isRepeated) this.turn.callInput(this.id, delta);
  }

  /** The end of the arguments is where the server begins to run the call. */
  end(): void {
    if (this.isStreaming) this.setArguments(this.text, this.isClients ? undefined : "running");
  }

  setArguments(text: string, status?: "running"): void {
    const input = text.trim() === "" ? (this.input ?? {}) : parsedOrText(text);
    const isNew = !this.isEdited && (this.input === undefined || !isEqual(input, this.input));
    this.text = text;
    this.isStreaming = false;
    if (isNew) this.input = input;

    if (isNew || status)
      this.turn.send({ type: "tool-update", callId: this.id, status, ...(isNew && { input }) });
  }

  remove(): void {
    this.turn.remove(this.id);
  }

  /** The protocol has no flag for a failure or a refusal, so a result states no success. */
  answer(content: unknown, error?: string): void {
    const { id, turn, parentId, result } = this;
    if (result && result.error === error && isEqual(result.content, content)) return;
    if (this.isStreaming) this.setArguments(this.text);
    this.result = { content, error };

    turn.goOn();
    const output = Array.isArray(content) ? textOf(content) : content;
    turn.endCall(id, { output, error, status: wordedStatus(output, turn.calls.get(id)?.name) });
    for (const [index, file] of attachmentsOf(content).entries())
      turn.put({ type: "file", id: `file:${id}:${index}`, parentId, ...file });
  }
}

/** The call that a result is for. A result may come with no call before it. */
export function callFor(thread: Thread, id: string): Call {
  return thread.calls.get(id) ?? new Call(thread, id, thread.working(id));
}
