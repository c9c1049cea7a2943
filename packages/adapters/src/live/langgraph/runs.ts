import { notWaitingError } from "@stepfold/core/internal";
import { wasRefused } from "./hook.ts";
import type { LiveThread } from "./live-thread.ts";
import { ServerSync } from "./server-sync.ts";
import type { Run } from "./standing.ts";

/** Someone who waits to hear whether a request was taken. */
export type Listener = {
  /** Asked at each render: has the hook had the server's first word? */
  readonly isHeard: () => boolean;
  /** Called once: at that word, or with the failure, or when the request is over or stopped. */
  readonly onKnown: (failure?: unknown) => void;
};

/** Starts and stops a thread's runs, and notices when the hook's own begin and end. */
export class Runs {
  readonly thread: LiveThread;
  readonly sync: ServerSync;
  private listener: Listener | undefined;
  private stopping: Promise<void> | undefined;
  /** The turn that was stopped while its request was on its way, and may yet begin to run. */
  private stoppedEarly: string | undefined;
  private wasLoading = false;
  private hadInterrupts = false;
  private hasLooked = false;

  constructor(thread: LiveThread) {
    this.thread = thread;
    this.sync = new ServerSync(thread);
  }

  get isStopping(): boolean {
    return this.stopping !== undefined;
  }

  /** Takes in a render of the hook. */
  observe(): void {
    const { thread, sync } = this;
    const { hook, view } = thread;
    const { isLoading, isThreadLoading, interrupts, error } = hook.stream;
    const hasEnded = this.wasLoading && !isLoading;

    if (isLoading && !this.wasLoading) this.noteStart();
    if (this.listener?.isHeard()) this.tell();
    if (thread.sender && !view.outgoing) thread.tellSender();
    if (isLoading) this.noteProgress(this.hadInterrupts && interrupts.length === 0);
    if (hasEnded && thread.run) thread.run.failure ??= error;

    this.wasLoading = isLoading;
    this.hadInterrupts = interrupts.length > 0;
    if (isThreadLoading) return;

    if (!hook.server) {
      if (!thread.isInFlight) thread.judgeHere();
    } else if (hasEnded || !this.hasLooked || this.hasUnseenNews) {
      this.hasLooked = true;
      sync.check();
    }
  }

  /** Makes a request that runs the graph. */
  start(request: (onError: (error: unknown) => void) => Promise<void>, listener?: Listener): void {
    const { thread } = this;
    const run: Run = { isOwn: true };
    const end = (failure?: unknown) => {
      run.failure ??= failure;
      if (thread.run === run) thread.isStarting = false;
      if (this.listener === listener) this.tell(failure);
    };

    this.listener = listener;
    this.stoppedEarly = undefined;
    thread.run = run;
    thread.isStarting = true;
    void request(end)
      .then(() => end(), end)
      .then(async () => {
        this.sync.check();
        if (thread.hook.server) return;

        // With a custom transport and no `memory`, no later render comes here to say so.
        await this.sync.queue(async () => {});
        if (thread.run === run)
          thread.tellSender(wasRefused(run.failure) ? run.failure : undefined);
      });
  }

  stop(): Promise<void> {
    this.stopping ??= this.cancel().finally(() => (this.stopping = undefined));
    return this.stopping;
  }

  /** Throws if the user has pressed Stop since, so that nothing is sent after it. */
  checkNotStopped(): void {
    this.thread.hook.checkOpen();
    if (this.isStopping) throw notWaitingError();
  }

  /** The host began and ended a run between two renders. */
  private get hasUnseenNews(): boolean {
    const { thread, sync } = this;
    return thread.view.news.length > 0 && !thread.isInFlight && !sync.isChecking && !sync.followed;
  }

  private async cancel(): Promise<void> {
    const { thread, sync } = this;
    const { hook, view } = thread;
    const { last, isInFlight } = thread;
    const run = (thread.run ??= {});

    run.isStopped = true;
    thread.isStarting = false;
    if (hook.stream.respondAll && isInFlight && (view.outgoing || this.listener))
      this.stoppedEarly = last?.id;
    this.tell();

    // The SDK's hook learns its thread's id by the read that it makes after a stop.
    const stopped = isInFlight ? hook.stream.stop() : undefined;
    if (!hook.server) await stopped;

    await sync.queue(async () => {
      try {
        await sync.refresh("look");
      } catch (error) {
        // A graph that is paused stays so, and its card can be answered again.
        if (last && thread.standingOf(last.id) === "paused") thread.run = undefined;
        else thread.judgeHere(true);
        throw error;
      }
    });
  }

  private noteStart(): void {
    const { thread } = this;
    const { run, isStarting } = thread;
    const goesOn = isStarting || this.isStopping || (run?.isOwn && !run.isStopped);

    thread.run = run && goesOn ? run : {};
    thread.run.isWatched = true;
    thread.isStarting &&= !!thread.hook.stream.respondAll && !!this.listener;
    this.sync.starts++;

    const { last } = thread;
    const standing = last?.messages.length === 1 && thread.standingOf(last.id);
    if (last && typeof standing === "object" && standing.reason === "unknown")
      thread.reopen(last.id);

    // `@langchain/react` does not abort a command, so one that was stopped may start its run late.
    const isLate = !!this.stoppedEarly && this.stoppedEarly === last?.id;
    if (isLate && !this.isStopping) queueMicrotask(() => void this.stop().catch(() => {}));
    if (!this.isStopping) this.stoppedEarly = undefined;
  }

  private noteProgress(hasDroppedInterrupts: boolean): void {
    const { view, asks, run } = this.thread;
    if (!run || run.isStopped || this.listener) return;
    if (!run.isOwn) view.dropRemoved();

    const { last } = this.thread;
    if (!last) return;
    const hasGrown = view.news.slice(-1).some((message) => last.messages.includes(message));
    const isResumed = hasDroppedInterrupts && this.thread.standingOf(last.id) === "paused";
    if (!hasGrown && !isResumed) return;

    asks.close(last.id);
    this.thread.reopen(last.id);
  }

  private tell(failure?: unknown): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.onKnown(failure);
  }
}
