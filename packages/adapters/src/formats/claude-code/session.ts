import type { NoticeLevel } from "@stepfold/core";
import type { Fields } from "../../writer/fields.ts";
import type { Ending, NoticeExtras } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { Costs } from "./costs.ts";
import { Tasks } from "./tasks.ts";
import { Thread } from "./thread.ts";

export type Readers = Record<string, (session: Session, line: Fields) => void>;

/** What the lines of one conversation share, and whose line is being read. */
export class Session {
  readonly writer: Writer;
  readonly tasks: Tasks;
  readonly main: Thread;
  readonly costs = new Costs();
  /** By its text, how often a message left the queue without a line that shows it being sent. */
  readonly dequeued = new Map<string, number>();
  /** What Claude Code has asked its host, by request id. An answer repeats parts of it. */
  readonly requests = new Map<string, Fields>();
  /** The calls that have reported progress. They can be stopped, but no longer denied. */
  readonly begun = new Set<string>();
  readonly denied = new Set<string>();
  /** The calls that ended in an error, which a later line may reveal as the host's refusal. */
  readonly failed = new Map<string, { at: number | undefined; requestId: string | undefined }>();
  /** The items that each line of this run wrote, in case the agent takes the line back. */
  readonly written = new Map<unknown, (string | undefined)[]>();

  /** The agent that wrote the line. */
  thread: Thread;
  uuid: string | undefined;
  /** The line comes from a session file rather than from a stream. */
  isSaved = false;

  /** A stream has announced a run, whose `result` line is still to come. */
  isRunning = false;
  /** The host has asked the run to stop. */
  isStopping = false;
  /** The user cancelled a question. That ended the turn on screen, but need not stop the run. */
  isDismissed = false;
  /** This stream has put a request to its host. */
  isAsking = false;
  hasText = false;
  lastPrompt: string | undefined;
  /** The notice that waits for the summary of a compaction. */
  compactionId: string | undefined;

  private readonly subagents = new Map<string, Thread>();

  constructor(writer: Writer) {
    this.writer = writer;
    this.tasks = new Tasks(writer);
    this.thread = this.main = new Thread(writer);
  }

  get isMain(): boolean {
    return this.thread === this.main;
  }

  /** Takes up the next line. */
  turnTo(uuid: string | undefined, isSaved: boolean, parentId: string | undefined): void {
    this.uuid = uuid;
    this.isSaved = isSaved;
    if (parentId === undefined) return void (this.thread = this.main);

    this.thread = this.subagents.get(parentId) ?? new Thread(this.writer, parentId);
    this.subagents.set(parentId, this.thread);
  }

  /** A saved turn is named after its first line. A subagent may outlive its turn, and begins no other. */
  enter(): void {
    if (this.isMain || this.writer.turn.stage === "unused")
      this.writer.startTurn(this.isSaved ? this.uuid : undefined);
  }

  /** The model speaks. If the user took the turn for over, what it says now is a new one. */
  speak(): void {
    if (this.isDismissed && this.isMain) {
      this.isDismissed = false;
      this.writer.turn.leave();
    }
    this.enter();
  }

  /** Only the main agent's lines say how the turn ends. */
  expect(ending: Ending): void {
    const { writer } = this;
    if (this.isMain) writer.expect(ending);
    else if (this.thread.out.place.turnId === writer.turn.id) writer.turn.touch(writer.at);
  }

  /** Ends the run. Claude Code runs its tools itself, so only one that it deferred `waits`. */
  close(ending = this.writer.turn.ending, waits = false): void {
    this.main.begin();
    this.writer.turn.ending = ending;
    this.writer.settleTurn({ waits });
    this.isRunning = this.isStopping = this.isDismissed = this.hasText = false;
    this.lastPrompt = undefined;
    for (const notes of [this.begun, this.denied, this.failed, this.written])
      if (notes.size > 0) notes.clear();
  }

  notice(level: NoticeLevel, text: string, more: NoticeExtras = {}): void {
    if (this.writer.turn.stage === "unused") this.enter();
    this.thread.out.notice(level, text, { id: this.uuid, ...more });
  }
}
