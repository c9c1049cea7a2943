import { CANCELLED, INTERRUPTED } from "../../writer/turn-tracker.ts";
import { ifOffered, type AgentServer, type Reading } from "./agent-server.ts";
import type { LiveThread } from "./live-thread.ts";
import { redraw } from "./mount.ts";
import { keysOf, sectionsOf } from "./sections.ts";
import { refusalEnding, type Run } from "./standing.ts";
import { unsentTurn, verdictOn, type Purpose } from "./verdict.ts";

/** A run that is cancelled may have others queued behind it. */
const MOST_CANCELS = 3;

/**
 * Neither hook says how a run ended, so the server is asked whenever one is over. This also repairs
 * what a broken run left, and takes all work on the thread in turn.
 */
export class ServerSync {
  /** The run that goes on with no hook listening, or none that can be relied on. */
  followed: string | undefined;
  /** Counts the runs that the hook has begun. A reading that one overtook is out of date. */
  starts = 0;
  private readonly thread: LiveThread;
  private chain: Promise<unknown> = Promise.resolve();
  private checks = 0;

  constructor(thread: LiveThread) {
    this.thread = thread;
  }

  get isChecking(): boolean {
    return this.checks > 0;
  }

  queue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.chain.then(task).finally(() => redraw(this.thread.hook.stream));
    this.chain = result.catch(() => {});
    return result;
  }

  /** Looks at the thread in the background. If the server is out of reach, the hook has the word. */
  check(): void {
    // One that has not begun will see all that this one would.
    if (this.checks > 1) return;
    this.checks++;
    void this.queue(async () => {
      try {
        await this.refresh("look");
      } catch {
        if (!this.thread.isInFlight) this.thread.judgeHere(true);
      } finally {
        this.checks--;
      }
    });
  }

  /** Call it inside `queue`. Undefined if there is no server, or it has no such thread. */
  async refresh(purpose: Purpose): Promise<Reading | undefined> {
    const { thread } = this;
    const { server } = thread.hook;
    const reading = server && (await this.read(server));
    const isStopped = thread.run?.isStopped;

    if (!server || !reading) {
      if (isStopped || !thread.isInFlight) thread.judgeHere();
      return undefined;
    }

    thread.reading = reading;
    thread.notes.merge(reading.metadata);
    const [active] = reading.activeRunIds;
    const unsent = unsentTurn(thread, reading);

    // The hook's run may be newer than the list of runs, so only a turn that is at rest is judged.
    const isAhead = thread.isInFlight && !isStopped && !this.followed;
    const lastId = sectionsOf(reading.messages).at(-1)?.id ?? "";
    const isEarly = isAhead && (thread.run?.isOwn || unsent || !thread.standingOf(lastId));

    if (active !== undefined) this.follow(server, reading, active);
    else if (isEarly) thread.view.advance(reading.messages);
    else await this.judge(server, reading, isAhead ? undefined : thread.run, purpose);

    for (const section of thread.view.sections())
      thread.asks.recall(section, thread.notes.answers.get(section.id) ?? []);
    return thread.reading;
  }

  /** It fails only if the server keeps notes and did not take these. */
  async writeNotes(): Promise<void> {
    const { hook, notes, reading } = this.thread;
    const { server } = hook;
    if (server && reading?.metadata)
      await ifOffered(notes.write((metadata) => server.setMetadata(metadata)));
  }

  private async read(server: AgentServer): Promise<Reading | undefined> {
    for (let cancels = 0; ;) {
      const { starts } = this;
      const reading = await server.read();
      const isRunning = !!reading?.activeRunIds.length;

      if (reading && isRunning && this.thread.run?.isStopped) {
        if (cancels++ === MOST_CANCELS) throw new Error("The server did not cancel the run.");
        await server.cancel(reading.activeRunIds);
      } else if (isRunning || starts === this.starts) {
        return reading;
      }
    }
  }

  private follow(server: AgentServer, reading: Reading, runId: string): void {
    const { thread } = this;
    thread.view.advance(reading.messages);
    thread.run ??= {};

    const { last } = thread;
    if (last && thread.standingOf(last.id) === "paused") {
      thread.asks.close(last.id);
      thread.reopen(last.id);
    }
    if (last && keysOf(reading.messages).has(last.id)) thread.tellSender();
    if (this.followed === runId) return;

    this.followed = runId;
    const lost = () => {
      if (this.followed !== runId) return;
      this.followed = undefined;
      if (!thread.isInFlight) thread.judgeHere(true);
      redraw(thread.hook.stream);
    };
    server.untilEnded(runId).then(() => this.followed === runId && this.check(), lost);
  }

  private async judge(
    server: AgentServer,
    first: Reading,
    run: Run | undefined,
    purpose: Purpose,
  ): Promise<void> {
    const { thread, starts } = this;
    const unsent = unsentTurn(thread, first);
    const verdict = verdictOn(thread, first, run, purpose);
    const repair = verdict?.repair;
    let reading = first;

    try {
      if (repair) {
        const from = verdict.turn.id === unsent?.id ? thread.sender?.from : undefined;
        await ifOffered(server.close(repair.messages, from));
        reading = thread.reading = (await server.read()) ?? first;
      }
    } catch (error) {
      // A run is over whether or not this is written, and the next message tries again.
      if (purpose === "next" || repair?.closure === "unrun") throw error;
    }

    // Unless the host has begun another run in the meantime.
    if (starts === this.starts || run?.isStopped) {
      this.followed = undefined;
      if (thread.run === run) thread.run = undefined;
      thread.view.settle(reading.messages);

      if (unsent && !keysOf(reading.messages).has(unsent.id)) {
        const { failure, isStopped } = run ?? {};
        const cause = failure ?? new Error("The server did not take the message.");
        if (isStopped) thread.concludeUnsent(unsent, CANCELLED, undefined);
        else thread.concludeUnsent(unsent, failure ? refusalEnding(failure) : INTERRUPTED, cause);
      } else {
        thread.view.outgoing = undefined;
        thread.tellSender();
      }
    }

    if (verdict) thread.conclude(verdict, true);
    // Only looking at a thread leaves it as it is.
    if (run || repair || purpose === "next") await this.writeNotes().catch(() => {});
  }
}
