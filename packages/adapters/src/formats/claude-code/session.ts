import type { ActivityEvent, NoticeLevel } from "@stepfold/core";
import type { Call } from "../anthropic/content-writer.ts";
import type { Place } from "../../writer/prose-writer.ts";
import { Writer } from "../../writer/writer.ts";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import type { NoticeExtras, Ending } from "../../writer/turn-tracker.ts";
import { hasContent, UnreadRecords } from "../../writer/unread-records.ts";
import { BackgroundTasks } from "./background.ts";
import { Thread } from "./thread.ts";

export type KnownCall = Call & {
  readonly turnId: string | undefined;
  readonly parentId: string | undefined;
  state: "open" | "ended" | "denied";
  endedAt?: number;
  wasAsked?: boolean;
  /** It has reported progress, so it can be stopped but no longer denied. */
  hasBegun?: boolean;
  /** Its permission request, until the answer to that has been seen. */
  requestId?: string;
};

/** One line, with the agent that it belongs to. */
export type Line = {
  readonly fields: Fields;
  readonly uuid: string | undefined;
  readonly thread: Thread;
  readonly place: Place;
  /** It comes from a session file rather than from a stream. */
  readonly isSaved: boolean;
};

/** What the lines of one conversation share. */
export class Session {
  private readonly writer = new Writer();
  readonly turn = this.writer.turn;
  readonly emit = this.turn.emit;
  readonly background = new BackgroundTasks(this.emit);
  readonly unread = new UnreadRecords();
  readonly calls = new Map<string, KnownCall>();
  /** The calls that a request may be about: those with no result, and no request so far. */
  readonly unasked = new Set<KnownCall>();
  readonly main = this.createThread();
  /** The call that started each subagent, by the agent's id and by its prompt. */
  readonly agents = new Map<string, string>();
  readonly prompts = new Map<string, string>();
  /** The items that each line of this run wrote, in case the agent takes the line back. */
  readonly written = new Map<unknown, string[]>();

  /** A stream has announced a run, whose `result` line is still to come. */
  isRunning = false;
  /** The host has asked the run to stop. */
  isStopping = false;
  /** The user cancelled a question. That ended the turn on screen, but need not stop the run. */
  isDismissed = false;
  /** A background agent's request can keep a turn alive after its result. */
  mayBeWaiting = false;
  hasText = false;
  lastPrompt: string | undefined;
  /** The notice that waits for the summary of a compaction. */
  compactionId: string | undefined;
  /** Results give the cost of the session so far. */
  cost = 0;

  private readonly subagents = new Map<string, Thread>();

  /** The events since the last call. */
  take(): ActivityEvent[] {
    return this.turn.take().map((event) => this.background.mark(event));
  }

  /** Counts a line or a block of an unknown kind, unless it says nothing. */
  noteUnread(fields: Fields, kind: unknown): void {
    if (hasContent(fields)) this.unread.add(kind);
  }

  threadOf(parentId: string | undefined): Thread {
    if (parentId === undefined) return this.main;

    const thread = this.subagents.get(parentId) ?? this.createThread(parentId);
    this.subagents.set(parentId, thread);
    return thread;
  }

  /** Makes sure that the line has a turn. A subagent may outlive its turn, and begins no other. */
  enter({ thread, place, uuid, isSaved }: Line): void {
    if (thread === this.main || this.turn.stage === "unused")
      this.turn.open(place.at, isSaved ? uuid : undefined);
  }

  /** The model speaks. If the user took the turn for over, what it says now is a new one. */
  speak(line: Line): void {
    if (this.isDismissed && line.thread === this.main) {
      this.isDismissed = false;
      this.turn.leave();
    }
    this.enter(line);
  }

  step({ thread, place }: Line, ending: Ending): void {
    if (thread === this.main) this.turn.step(ending, place.at);
    else if (place.turnId === this.turn.id) this.turn.touch(place.at);
  }

  close(ending?: Ending): void {
    this.main.finish();
    this.main.writer.begin();
    this.turn.close(ending);
    this.isRunning = this.isStopping = this.isDismissed = this.hasText = false;
    this.lastPrompt = undefined;
    this.unasked.clear();
    if (this.written.size > 0) this.written.clear();
  }

  /** A notice between two turns joins the earlier one. */
  notice(line: Line, level: NoticeLevel, text: string, more: NoticeExtras = {}): void {
    if (this.turn.stage === "unused") this.enter(line);
    this.emit({ type: "notice", id: line.uuid, level, text, ...more, ...line.place });
  }

  private createThread(parentId?: string): Thread {
    return new Thread(
      this.writer.agent(),
      parentId === undefined,
      ({ id, name, input }, { turnId }) => {
        const call: KnownCall = {
          id,
          name,
          input,
          parentId,
          turnId: turnId ?? this.turn.id,
          state: "open",
        };
        this.calls.set(id, call);
        this.unasked.add(call);

        const prompt = name === "Task" || name === "Agent" ? asFields(input)["prompt"] : undefined;
        if (typeof prompt === "string") this.prompts.set(prompt, id);
      },
      (block) => this.noteUnread(block, block["type"]),
    );
  }

  linkAgent(agentId: unknown, callId: unknown): void {
    const agent = asText(agentId);
    const call = asId(callId);
    if (agent && call) this.agents.set(agent, call);
  }
}
