import { isBlank, lookUp } from "@stepfold/core/internal";
import { asId, asText, type Fields } from "../../writer/fields.ts";
import { extendCall, setArguments, startCall } from "./calls.ts";
import { addMessage, endMessage, extendMessage, KINDS, startMessage } from "./messages.ts";
import type { Runs } from "./runs.ts";
import { agentOf, type Call, type Message, type Thread } from "./thread.ts";

export type StreamKind = "text" | "reasoning" | "call";

type Stream = {
  readonly kind: StreamKind;
  readonly id: string;
  readonly target: Message | Call;
  /** It began with a chunk, so whatever its agent does next ends it. */
  readonly implicit: boolean;
};

/** A span of reasoning, or a message inside one. */
type Thought = { open: boolean; encrypted: boolean; shown: boolean; agent: string | undefined };

/** The texts, thoughts and arguments that are arriving, in the long form or as chunks. */
export class Streams {
  private readonly thread: Thread;
  private readonly runs: Runs;
  private readonly open: Record<StreamKind, Map<string, Stream>> = {
    text: new Map(),
    reasoning: new Map(),
    call: new Map(),
  };
  /** By agent, the stream that an event without an id continues. */
  private readonly latest = new Map<string | undefined, Stream>();
  private readonly thoughts = new Map<string, Thought>();
  private readonly spans = new Map<string | undefined, Thought>();
  private readonly clientCalls = new WeakSet<Call>();
  private unnamed = 0;

  constructor(thread: Thread, runs: Runs) {
    this.thread = thread;
    this.runs = runs;
  }

  private find(kind: StreamKind, event: Fields): Stream | undefined {
    const id = idOf(kind, event);
    if (id !== undefined) return this.open[kind].get(id);

    const agent = agentOf(event);
    // A chunk may leave out its agent as well, where only one agent is streaming.
    const only = agent === undefined && this.latest.size === 1 ? [...this.latest.values()] : [];
    const stream = this.latest.get(agent) ?? only[0];
    return stream?.kind === kind ? stream : undefined;
  }

  start(kind: StreamKind, event: Fields, implicit = false): Stream | undefined {
    const { thread } = this;
    const agent = agentOf(event);
    const named = idOf(kind, event);
    const name = asText(event["toolCallName"]);
    const id = named ?? `unnamed-${++this.unnamed}`;

    if (kind === "call" && (named === undefined || (name === undefined && !thread.calls.has(id)))) {
      thread.skip(`${asText(event["type"])} event`, "it does not say which call it belongs to");
      return undefined;
    }
    this.endChunks(agent);

    let target: Message | Call;
    if (kind === "call") {
      target = startCall(thread, id, name ?? "", agent);
      if (this.runs.clientTools.has(name)) this.clientCalls.add(target);
    } else {
      const role = kind === "text" ? lookUp(KINDS, asText(event["role"]) ?? "assistant") : kind;
      target =
        role && role !== "activity"
          ? startMessage(thread, role, id, agent)
          : addMessage(thread, "text", id, undefined, agent);
      if (role === "reasoning") this.thought(id, agent).open = true;
    }

    const stream = { kind, id, target, implicit };
    this.open[kind].set(id, stream);
    this.latest.set(agent, stream);
    return stream;
  }

  /** Content without a start is fatal to the official client. Here it starts its message. */
  extend(kind: StreamKind, event: Fields, isChunk = false): void {
    const { delta = isChunk ? "" : undefined } = event;
    if (typeof delta !== "string")
      return this.thread.skip(`${asText(event["type"])} event`, 'its "delta" is not text');

    const stream = this.find(kind, event) ?? this.start(kind, event, isChunk);
    if (!stream) return;

    const { id, target } = stream;
    if (!("kind" in target)) return extendCall(this.thread, target, delta);

    extendMessage(this.thread, target, delta);
    if (target.kind !== "reasoning" || isBlank(delta)) return;
    this.thought(id, target.agent).shown = true;
    const span = this.spans.get(target.agent);
    if (span) span.shown = true;
  }

  end(kind: StreamKind, event: Fields): void {
    const stream = this.find(kind, event);
    if (stream) this.close(stream);
  }

  private close(stream: Stream): void {
    const { kind, id, target } = stream;
    this.open[kind].delete(id);
    if (this.latest.get(target.agent) === stream) this.latest.delete(target.agent);

    if ("kind" in target) {
      endMessage(this.thread, target);
      const thought = target.kind === "reasoning" ? this.thoughts.get(id) : undefined;
      if (thought && thought !== this.spans.get(target.agent)) this.closeThought(thought);
    } else if (target.streaming) {
      // The end of the arguments is where the server begins to run the call.
      target.streaming = false;
      const runs = !this.clientCalls.has(target) && !target.refusal;
      setArguments(this.thread, target, target.argumentText, runs ? "running" : undefined);
    }
  }

  endChunks(agent: string | undefined): void {
    const stream = this.latest.get(agent);
    if (stream?.implicit) this.close(stream);
  }

  /** Where a run was cut off, arguments that are still arriving stay as raw text. */
  endAll(isComplete: boolean): void {
    for (const streams of Object.values(this.open)) {
      for (const stream of streams.values()) {
        if (isComplete) this.close(stream);
        stream.target.streaming = false;
      }
      streams.clear();
    }
    this.latest.clear();
    this.thoughts.clear();
    this.spans.clear();
  }

  private thought(id: string, agent: string | undefined): Thought {
    let thought = this.thoughts.get(id);
    if (!thought) {
      thought = { open: false, encrypted: false, shown: false, agent };
      this.thoughts.set(id, thought);
    }
    return thought;
  }

  startSpan(event: Fields): void {
    const thought = this.thought(asId(event["messageId"]) ?? "", agentOf(event));
    thought.open = true;
    this.spans.set(thought.agent, thought);
  }

  endSpan(event: Fields): void {
    const agent = agentOf(event);
    const thought = this.spans.get(agent);
    this.endChunks(agent);
    this.spans.delete(agent);
    if (thought) this.closeThought(thought);
  }

  /** An encrypted value beside visible reasoning is a signature. Alone, it is withheld reasoning. */
  encrypt(event: Fields): void {
    const thought = this.thoughts.get(asId(event["entityId"]) ?? "");
    if (!thought || event["subtype"] === "tool-call") return;

    thought.encrypted = true;
    if (!thought.open) this.closeThought(thought);
  }

  private closeThought(thought: Thought): void {
    thought.open = false;
    if (!thought.encrypted || thought.shown) return;

    thought.shown = true;
    const parentId = this.thread.parentOf(thought.agent);
    this.thread.emit(this.thread.working("run"), { type: "reasoning-redacted", parentId });
  }
}

function idOf(kind: StreamKind, event: Fields): string | undefined {
  return asId(event[kind === "call" ? "toolCallId" : "messageId"]);
}
