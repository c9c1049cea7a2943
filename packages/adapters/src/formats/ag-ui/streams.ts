import { isBlank, lookUp } from "@stepfold/core/internal";
import { asId, asText, type Fields } from "../../writer/fields.ts";
import { MessageWriter, type MessageKind } from "../../writer/message-writer.ts";
import { appendArguments, endArguments, openCall, type Call } from "./calls.ts";
import { agentOf, keyOf, KINDS, type Thread } from "./thread.ts";

export type StreamKind = "text" | "reasoning" | "call";

type Stream = {
  readonly kind: StreamKind;
  readonly id: string;
  readonly agent: string | undefined;
  readonly target: MessageWriter | Call;
  /** It began with a chunk, so whatever its agent does next ends it. */
  readonly isImplicit: boolean;
};

/** A span of reasoning, or a message inside one. */
type Thought = { isOpen: boolean; isEncrypted?: boolean; isShown?: boolean; agent?: string };

const idOf = (kind: StreamKind, event: Fields) =>
  asId(event[kind === "call" ? "toolCallId" : "messageId"]);

/** The texts, thoughts and arguments that are arriving, in the long form or as chunks. */
export class Streams {
  private readonly thread: Thread;
  private readonly open = new Map<string, Stream>();
  /** By agent, the stream that an event without an id continues. */
  private readonly latest = new Map<string | undefined, Stream>();
  private readonly thoughts = new Map<string | undefined, Thought>();
  private readonly spans = new Map<string | undefined, Thought>();
  private unnamed = 0;

  constructor(thread: Thread) {
    this.thread = thread;
  }

  private find(kind: StreamKind, event: Fields): Stream | undefined {
    const id = idOf(kind, event);
    const agent = agentOf(event);
    // A chunk may leave out its agent as well, where only one agent is streaming.
    const isOnly = id === undefined && agent === undefined && this.latest.size === 1;
    const stream = isOnly ? [...this.latest.values()][0] : this.latest.get(agent);

    if (stream?.kind === kind && (id ?? stream.id) === stream.id) return stream;
    return id === undefined ? undefined : this.open.get(keyOf(kind, id));
  }

  start(kind: StreamKind, event: Fields, isImplicit = false): Stream | undefined {
    const { writer, turns } = this.thread;
    const agent = agentOf(event);
    const named = idOf(kind, event);
    const name = asText(event["toolCallName"]);
    const id = named ?? `unnamed-${++this.unnamed}`;

    if (kind === "call" && (named === undefined || (name === undefined && !turns.calls.has(id)))) {
      writer.skip(`a ${asText(event["type"])} event does not say which call it belongs to`);
      return undefined;
    }
    this.endChunks(agent);

    // Go's SDK writes a role that was not set as an empty text.
    const stated = asId(event["role"]) ?? "assistant";
    const role = kind === "text" ? lookUp(KINDS, stated) : kind;
    if (!role && stated !== "system" && stated !== "developer") writer.unread(stated);

    const target =
      role === "call"
        ? this.startCall(id, name ?? "", agent)
        : this.startMessage(role === "activity" ? undefined : role, id, agent);
    if (role === "reasoning") this.openThought(id, agent);

    const stream = { kind, id, agent, target, isImplicit };
    this.open.set(keyOf(kind, id), stream);
    this.latest.set(agent, stream);
    return stream;
  }

  private startCall(id: string, name: string, agent: string | undefined): Call {
    const { thread } = this;
    const turn = thread.working(id);
    const known = thread.turns.calls.get(id);

    // A resumed run may send a call again, even one that was refused. It keeps its row.
    const isRepeated = !!known && !known.result && [turn, thread.unshown].includes(known.turn);
    const call = isRepeated ? known : openCall(thread, turn, id, name, agent);
    const isClients = call.isClients || thread.clientTools.has(name);
    return Object.assign(call, { turn, inputText: "", isStreaming: true, isRepeated, isClients });
  }

  private startMessage(kind: MessageKind | undefined, id: string, agent?: string): MessageWriter {
    const { thread } = this;
    const known = kind && thread.messages.get(keyOf(kind, id));
    // Instructions go nowhere, and neither does the echo of a message that is already shown.
    if (!kind || known?.kind === "user") return new MessageWriter(thread.unshown, "text", id);

    const { latest } = thread.turns;
    const isRequest = kind === "user" && !agent;
    const turn = !isRequest ? thread.working(id) : latest?.isLive ? latest : thread.turns.open(id);
    if (known?.kind !== kind || known.turn !== turn)
      return thread.addMessage(kind, id, turn, agent);
    known.reopen();
    return known;
  }

  /** Content without a start is fatal to the official client. Here it starts its message. */
  extend(kind: StreamKind, event: Fields, isChunk = false): void {
    const { delta = isChunk ? "" : undefined } = event;
    if (typeof delta !== "string")
      return this.thread.writer.skip(`the "delta" of a ${asText(event["type"])} event is not text`);

    const stream = this.find(kind, event) ?? this.start(kind, event, isChunk);
    if (stream?.target.kind === "call") return appendArguments(stream.target, delta);
    stream?.target.append(delta);
    if (stream?.target.kind !== "reasoning" || isBlank(delta)) return;

    for (const thought of [this.thoughts.get(stream.id), this.spans.get(stream.agent)])
      if (thought) thought.isShown = true;
  }

  end(kind: StreamKind, event: Fields): void {
    const stream = this.find(kind, event);
    if (stream) this.close(stream);
  }

  private close(stream: Stream): void {
    const { kind, id, agent, target } = stream;
    this.open.delete(keyOf(kind, id));
    if (this.latest.get(agent) === stream) this.latest.delete(agent);
    if (target.kind === "call") endArguments(target);
    else target.end();

    const thought = target.kind === "reasoning" ? this.thoughts.get(id) : undefined;
    if (thought !== this.spans.get(agent)) this.closeThought(thought);
  }

  endChunks(agent: string | undefined): void {
    const stream = this.latest.get(agent);
    if (stream?.isImplicit) this.close(stream);
  }

  /** Where a run was cut off, arguments that are still arriving stay as raw text. */
  endAll(isComplete: boolean): void {
    for (const stream of this.open.values()) {
      if (isComplete) this.close(stream);
      stream.target.isStreaming = false;
    }
    for (const table of [this.open, this.latest, this.thoughts, this.spans]) table.clear();
  }

  private openThought(id: string | undefined, agent: string | undefined): Thought {
    const thought = Object.assign(this.thoughts.get(id) ?? { agent }, { isOpen: true });
    this.thoughts.set(id, thought);
    return thought;
  }

  startSpan(event: Fields): void {
    this.spans.set(agentOf(event), this.openThought(asId(event["messageId"]), agentOf(event)));
  }

  endSpan(agent: string | undefined): void {
    this.endChunks(agent);
    this.closeThought(this.spans.get(agent));
    this.spans.delete(agent);
  }

  /** An encrypted value beside visible reasoning is a signature. Alone, it is withheld reasoning. */
  encrypt(event: Fields): void {
    const thought = this.thoughts.get(asId(event["entityId"]));
    if (!thought || event["subtype"] === "tool-call") return;

    thought.isEncrypted = true;
    if (!thought.isOpen) this.closeThought(thought);
  }

  private closeThought(thought: Thought | undefined): void {
    if (thought) thought.isOpen = false;
    if (!thought?.isEncrypted || thought.isShown) return;

    thought.isShown = true;
    const parentId = this.thread.parentOf(thought.agent);
    this.thread.working("run").send({ type: "reasoning-redacted", parentId });
  }
}
