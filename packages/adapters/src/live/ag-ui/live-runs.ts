import type { ActivityEvent, Turn } from "@stepfold/core";
import { answerError, endedQuietly, isLive } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import type { agUiFormat } from "../../formats/ag-ui/adapter.ts";
import type { AgUiAgent, Interrupt, RunParameters, Subscriber } from "./agent.ts";
import { blamesResume, endingOf, isRefusal, isRefusalEvent } from "./failures.ts";
import { acceptableHistory, withEndingNote } from "./history.ts";
import { Unsettled } from "./unsettled.ts";

type Translator = ReturnType<typeof agUiFormat.createAdapter>;

/** Hears whether the answers in a run's `resume` have, or may have, reached the server. */
type Delivery = { arrived(): void; refused(error: unknown): void };

export type Run = {
  /** `answering`: it carries answers, and nothing is shown until their fate is known. */
  stage: "preparing" | "answering" | "sent" | "started" | "over";
  /** The request as its caller made it. */
  input: Fields;
  /** The interrupts that were open when it left. */
  asked: Interrupt[];
  readonly delivery?: Delivery;
  /** For a run of the connection's own: resolves once the client is done with it. */
  settled?: Promise<unknown>;
  isStopped?: boolean;
  /** It was refused over interrupts of an earlier run, and may pass if it is sent again. */
  canRepeat?: boolean;
};

type Session = {
  turns(): readonly Turn[];
  show(events: readonly ActivityEvent[]): void;
  /** The requests that had cards are answered or gone. */
  onRequestsClosed(): void;
  /** A paused turn is about to be given up. */
  onAbandon(): void;
  onRunEnded(): void;
  /** The host has added a `tool` message by itself. */
  onHostResult(): void;
};

const WORK = /^(?:TEXT_MESSAGE|REASONING|TOOL_CALL|RUN_FINISHED)/;

/** Follows each run of an agent from its request to its end, whoever started it. */
export class LiveRuns {
  readonly unsettled = new Unsettled();
  /** The input of the latest run, whose options an answer repeats. */
  lastInput: Fields | undefined;
  private current: Run | undefined;
  private own: Run | undefined;
  private readonly waiters: (() => void)[] = [];
  private readonly agent: AgUiAgent;
  private readonly adapter: Translator;
  private readonly session: Session;

  constructor(agent: AgUiAgent, adapter: Translator, session: Session) {
    this.agent = agent;
    this.adapter = adapter;
    this.session = session;
  }

  get active(): Run | undefined {
    return this.current ?? this.own;
  }

  readonly subscriber: Subscriber = {
    onRunInitialized: ({ input }) => this.begin(input),
    onEvent: ({ event, input }) => this.read(this.runOf(input), event),
    onRunFailed: ({ error, input }) => this.end(this.runOf(input), error),
    // The client resolves even where the stream was cut off.
    onRunFinalized: ({ input }) => this.end(this.runOf(input)),
    onNewMessage: ({ message }) => {
      if (this.current || message["role"] !== "tool") return;
      this.session.show(this.adapter.push(message));
      this.session.onHostResult();
    },
  };

  private runOf(input: Fields): Run | undefined {
    return this.current?.input["runId"] === input["runId"] ? this.current : undefined;
  }

  launch(parameters: RunParameters, delivery?: Delivery): { run: Run; done: Promise<unknown> } {
    const run: Run = (this.own = { stage: "preparing", input: {}, asked: [], delivery });
    const done = this.agent
      .runAgent(parameters)
      .catch((error: unknown) => {
        if (run.stage === "preparing") delivery?.refused(error);
        if (!run.isStopped) throw error;
      })
      .finally(() => {
        this.end(run);
        if (this.own === run) this.own = undefined;
        this.wakeWaiters();
      });
    run.settled = done.catch(() => {});
    return { run, done };
  }

  /** Lets go of the run that is under way. With `stops`, one that has not ended is aborted. */
  async release(stops: boolean): Promise<void> {
    const run = this.active;
    if (stops && run?.stage !== "over") {
      if (run) run.isStopped = true;
      this.agent.abortRun();
    }
    await this.agent.detachActiveRun?.();
    await run?.settled;
    this.end(run);
  }

  /** Resolves once no run is under way. One that has had its last event is let go. */
  async whenIdle(): Promise<void> {
    while (this.active) {
      if (this.active.stage === "over") await this.release(false);
      else await new Promise<void>((resolve) => this.waiters.push(resolve));
    }
  }

  private wakeWaiters(): void {
    for (const waiter of this.waiters.splice(0)) waiter();
  }

  /** Ends a paused turn without a request, since any run might set the agent going again. */
  abandon(ending: Ending): void {
    const ids = this.agent.pendingInterrupts.map(({ id }) => id);
    if (ids.length > 0) this.unsettled.set(ids, true);
    this.session.onAbandon();
    this.agent.pendingInterrupts = [];
    this.session.onRequestsClosed();
    this.session.show(this.adapter.stop(ending));
    this.mendHistory();
  }

  /** Stops following a run that goes on. */
  leave(): void {
    if (this.current) this.conclude(this.current, INTERRUPTED);
    this.current = undefined;
    this.wakeWaiters();
    if (this.own?.stage === "preparing") this.own.delivery?.arrived();
  }

  /** The client sends this very object, so the changes to it reach the server. */
  private begin(input: Record<string, unknown>): void {
    const { agent, session } = this;
    this.end(this.current);

    const resume = asList(input["resume"]).map(asFields);
    const run: Run =
      this.own?.stage === "preparing" ? this.own : { stage: "sent", input, asked: [] };
    const answers = run.delivery || resume.some(({ status }) => status === "resolved");
    run.stage = answers ? "answering" : "sent";
    run.input = this.lastInput = { ...input };
    this.current = run;

    const turns = session.turns();
    const isPaused = resume.length > 0 || turns.at(-1)?.status === "waiting";
    input["messages"] = acceptableHistory(asList(input["messages"]), turns, isPaused);

    if (resume.length > 0) {
      // A host that saves these must not be able to answer them again after a reload.
      run.asked = agent.pendingInterrupts;
      agent.pendingInterrupts = [];
    } else if (this.unsettled.entries().length > 0) {
      input["resume"] = this.unsettled.entries();
    }
    if (!answers) this.accept(run);
  }

  private accept(run: Run): void {
    const ids = asList(run.input["resume"]).flatMap(
      (each) => asId(asFields(each)["interruptId"]) ?? [],
    );
    if (ids.length > 0) this.unsettled.set(ids, run.stage !== "answering");
    run.stage = "sent";
    run.delivery?.arrived();
    this.session.onRequestsClosed();
    this.session.show(this.adapter.request(run.input));
  }

  private refuse(run: Run, error: unknown): void {
    this.current = undefined;
    run.stage = "over";
    this.agent.pendingInterrupts = run.asked;
    run.delivery?.refused(error);
    this.wakeWaiters();
  }

  private read(run: Run | undefined, event: Fields): void {
    if (!run) return;
    const type = asText(event["type"]) ?? "";
    // Not every agent can abort, and a run that was stopped before it began could not be detached.
    if (run.isStopped) void this.agent.detachActiveRun?.();

    if (run.stage === "answering" && type === "RUN_ERROR" && isRefusalEvent(event)) {
      const message = asText(event["message"]);
      return this.refuse(run, message ? new Error(message) : answerError("notTaken"));
    }
    if (run.stage === "over" && type === "RUN_ERROR" && event["code"] === "abort") {
      // Only the stream of a run that had ended was still open.
      if (this.session.turns().at(-1)?.status === "waiting") this.abandon(CANCELLED);
      return;
    }

    if (run.stage === "answering") this.accept(run);
    if (WORK.test(type)) this.unsettled.set([], false);
    if (type === "RUN_ERROR") this.noteFailure(run, event);

    if (type === "RUN_FINISHED" || type === "RUN_ERROR") run.stage = "over";
    else if (run.stage !== "over" || type === "RUN_STARTED") run.stage = "started";
    this.session.show(this.adapter.push(event));
  }

  private noteFailure(run: Run, error: unknown): void {
    const isAnswer = asList(run.input["resume"]).length > 0;
    if (!isAnswer && blamesResume(error)) run.canRepeat = this.unsettled.reverse();
    else if (!isRefusal(error)) this.unsettled.doubt();
  }

  private end(run: Run | undefined, error?: unknown): void {
    if (!run || run !== this.current) return;
    if (run.stage === "answering" && isRefusal(error)) return this.refuse(run, error);

    const failure = error === undefined ? INTERRUPTED : endingOf(error, run.stage === "started");
    this.current = undefined;
    this.conclude(run, run.isStopped ? CANCELLED : failure, error);
    // The turn is over or waits by now, so this only reports what was not understood.
    this.session.show(this.adapter.end());
    this.mendHistory();
    this.session.onRunEnded();
    this.wakeWaiters();
  }

  private conclude(run: Run, ending: Ending, error?: unknown): void {
    if (run.stage === "over") return;
    if (run.stage === "answering") this.accept(run);
    this.noteFailure(run, error);
    run.stage = "over";
    this.session.show(this.adapter.stop(ending));
  }

  /** Leaves the agent, after a turn that was cut off, with messages that are fit to save and to send. */
  private mendHistory(): void {
    const turns = this.session.turns();
    const last = turns.at(-1);
    if (!last || isLive(last.status) || endedQuietly(last.status)) return;

    const messages = acceptableHistory(this.agent.messages, turns, false);
    this.agent.setMessages(withEndingNote(messages, last));
  }
}
