import type { ActivityEvent, ApprovalAnswer } from "@stepfold/core";
import { isBrokenConnection, answerError } from "@stepfold/core/internal";
import type { AdapterOptions } from "../adapter.ts";
import { loadHistory, type ConnectionStore } from "../records/connection-store.ts";
import { asFields, asId, asText, type Fields } from "../records/fields.ts";
import { statusEnding, thrownEnding } from "../stream/failures.ts";
import type { Ending } from "../records/turn-tracker.ts";
import { createTranslator } from "./adapter.ts";
import type { AgUiAgent, RunParameters } from "./agent.ts";
import { Answers } from "./answers.ts";
import type { ResumeEntry } from "./interrupts.ts";

/** What `connectAgUi` takes. */
export type AgUiOptions = AdapterOptions & {
  /** Receives the agent's activity. */
  readonly store: ConnectionStore;
  /** The store's session. Default: the agent's `threadId`. */
  readonly sessionId?: string;
};

/** A live link between an AG-UI agent and a store. */
export type AgUiConnection = {
  /** Give it to `Conversation`. */
  readonly sessionId: string;
  /** Give it to `Conversation`. It resumes the run once every open interrupt has its answer. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
  /** Adds a user message and runs the agent, cancelling any interrupts that are still open. */
  readonly send: (text: string, parameters?: Omit<RunParameters, "resume">) => Promise<void>;
  /** Stops listening. It does not stop the agent. */
  readonly disconnect: () => void;
};

type Run = {
  readonly input: Fields;
  /** The server has begun to answer. */
  started: boolean;
  /** It only tells the agent of a cancellation, so nothing of it is shown. */
  readonly cancels: boolean;
  aborted?: boolean;
};

const NEW_WORK = /^(?:TEXT_MESSAGE|REASONING|REASONING_MESSAGE|TOOL_CALL|SUBAGENT)_START/;

/** Shows every run of an agent in a store, and sends the user's answers back as a `resume`. */
export function connectAgUi(
  agent: AgUiAgent,
  { store, sessionId = agent.threadId, onDiagnostic }: AgUiOptions,
): AgUiConnection {
  const adapter = createTranslator({ onDiagnostic }, () => store.turns(sessionId));
  const answers = new Answers(agent, resume, (error) => show(adapter.stop(endingOf(error))));
  let run: Run | undefined;
  let lastInput: Fields = {};
  /** The resume that this connection is sending. */
  let sending: { cancels: boolean; resolve(): void; reject(error: unknown): void } | undefined;

  function show(events: readonly ActivityEvent[]): void {
    if (events.length > 0) store.dispatch(sessionId, events);
  }

  async function resume(entries: ResumeEntry[], cancels: boolean): Promise<void> {
    // An answer can come between a run's last event and the close of its stream.
    if (agent.isRunning) await agent.detachActiveRun?.();
    const { tools, context, forwardedProps } = lastInput;

    await new Promise<void>((resolve, reject) => {
      sending = { cancels, resolve, reject };
      agent
        .runAgent({ tools, context, forwardedProps, resume: entries })
        .then(() => reject(answerError("notTaken")), reject);
    }).finally(() => (sending = undefined));
  }

  function onRunInitialized({ input }: { input: Fields }): void {
    lastInput = input;
    run = { input, started: false, cancels: sending?.cancels ?? false };
    // An answer is not shown as given until the server has taken it.
    if (!sending) show(adapter.request(input, true));
  }

  function onEvent({ event, input }: { event: Fields; input: Fields }) {
    if (!run || run.input["runId"] !== input["runId"]) return undefined;

    if (!run.started && sending) {
      if (event["type"] === "RUN_ERROR") {
        run = undefined;
        const message = asText(event["message"]);
        sending.reject(message ? new Error(message) : answerError("notTaken"));
        return undefined;
      }
      for (const [id, meaning] of answers.meanings()) adapter.meanings.set(id, meaning);
      show(adapter.request(input, true));
      if (run.cancels) show(adapter.stop({ reason: "cancelled" }));
      sending.resolve();
    }
    if (!run.started) answers.clear();
    run.started = true;

    if (run.cancels) return windDown(run, event);
    show(adapter.push(event));
    return undefined;
  }

  /** Lets the agent record the cancellation, and stops it if it takes up anything new. */
  function windDown(cancelled: Run, event: Fields) {
    const callId = asId(event["toolCallId"]);
    const isRepeat = agent.pendingInterrupts.some(
      ({ toolCallId }) => callId && toolCallId === callId,
    );

    if (!cancelled.aborted && !isRepeat && NEW_WORK.test(asText(event["type"]) ?? "")) {
      cancelled.aborted = true;
      agent.pendingInterrupts = [];
      agent.abortRun();
      void agent.detachActiveRun?.();
    }
    return cancelled.aborted ? { stopPropagation: true } : undefined;
  }

  function finish(input: Fields, ending: () => ActivityEvent[]): void {
    if (!run || run.input["runId"] !== input["runId"]) return;
    const isShown = !run.cancels && (run.started || !sending);
    if (isShown) show(ending());
    run = undefined;
  }

  const { messages, pendingInterrupts: interrupts } = agent;
  const paused = { type: "RUN_FINISHED", outcome: { type: "interrupt", interrupts } };
  loadHistory(store, sessionId, [
    ...adapter.push({ messages }),
    ...(interrupts.length > 0 ? adapter.push(paused) : adapter.end()),
  ]);

  const subscription = agent.subscribe({
    onRunInitialized,
    onEvent,
    onRunFailed: ({ error, input }) =>
      finish(input, () => adapter.stop(endingOf(error, run?.started))),
    // The client resolves even where the stream was cut off.
    onRunFinalized: ({ input }) => finish(input, adapter.end),
    onNewMessage({ message }) {
      if (!run && message["role"] === "tool") show(adapter.push(message));
    },
  });

  return {
    sessionId,
    onApproval: (answer) => answers.take(answer),

    async send(text, parameters) {
      if (agent.isRunning) await stopRun();
      const open = agent.pendingInterrupts;
      const cancelled = open.map(({ id }) => ({ interruptId: id, status: "cancelled" }) as const);
      if (open.length > 0) show(adapter.stop({ reason: "cancelled" }));

      agent.addMessage({ id: newId(), role: "user", content: text });
      await agent.runAgent({ ...parameters, ...(open.length > 0 ? { resume: cancelled } : {}) });
    },

    disconnect() {
      subscription.unsubscribe();
      answers.clear();
      if (run) finish(run.input, adapter.end);
    },
  };

  async function stopRun(): Promise<void> {
    if (run) finish(run.input, () => adapter.stop({ reason: "cancelled" }));
    agent.abortRun();
    await agent.detachActiveRun?.();
  }
}

/** `crypto.randomUUID` is missing on pages that are not served securely. */
function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

function endingOf(error: unknown, started = false): Ending {
  const { status, payload } = asFields(error);
  if (typeof status === "number" && payload !== undefined)
    return statusEnding(status, asText(payload) ?? JSON.stringify(payload));
  return thrownEnding(error, started && isBrokenConnection(error));
}
