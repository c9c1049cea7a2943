import type { ActivityEvent, ApprovalAnswer } from "@stepfold/core";
import { mayHaveArrived, notWaitingError } from "@stepfold/core/internal";
import { readStream } from "../../input/stream/read-stream.ts";
import { CANCELLED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import type { Connection, ConnectionOptions } from "../connection.ts";
import { newId } from "../new-id.ts";
import { Jobs } from "../jobs.ts";
import { accepted, isGone, messageOf, unsentError } from "../requests.ts";
import { showHistory } from "./history.ts";
import type { RunStack } from "./run-stack.ts";

/** Shows a stack's runs in a store, and sends the answers of each pause once, together. */
export function connectRuns(stack: RunStack, options: ConnectionOptions): Connection {
  const { store, sessionId, onDiagnostic } = options;
  const { adapter } = stack;
  const { writer } = adapter;
  const jobs = new Jobs();
  const loading = new AbortController();
  const lastTurn = () => store.turns(sessionId).at(-1);
  /** The store's id for the latest turn. The server's history may know it by another. */
  let turnId: string | undefined;
  let isClosed = false;

  function show(events: readonly ActivityEvent[] = writer.take()): void {
    if (events.length === 0 || isClosed) return;
    store.dispatch(
      sessionId,
      events.map((event) => (turnId ? { ...event, turnId } : event)),
    );
  }

  function endTurn(ending: Ending): void {
    writer.endTurn(ending, { at: undefined });
    show();
  }

  async function follow(response: Promise<Response>, signal: AbortSignal): Promise<void> {
    const sink = { dispatch: (_: string, events: readonly ActivityEvent[]) => show(events) };
    await readStream(response, { adapter, store: sink, sessionId, signal, onDiagnostic });
    if (lastTurn()?.status === "waiting") return;

    // A run that was stopped or cut off after it asked has no request left to answer.
    writer.endTurn(INTERRUPTED);
    writer.take();
  }

  async function load(signal: AbortSignal): Promise<void> {
    try {
      const [records] = await Promise.all([stack.history(signal), store.restore?.(sessionId)]);
      if (signal.aborted) return;
      showHistory(records, stack, options);
      turnId = lastTurn()?.id;
    } catch (error) {
      const message = `Could not load the conversation: ${messageOf(error)}`;
      if (!signal.aborted) onDiagnostic?.({ code: "history-failed", message, sessionId });
    }
  }

  /** `onLeft` hears that the answers have arrived, or may have. Their run is then read to its end. */
  async function resume(answers: ApprovalAnswer[], signal: AbortSignal, onLeft: () => void) {
    const wasOffline = globalThis.navigator?.onLine === false;
    const response = stack.answer(answers, signal);
    try {
      const reply = await response;
      if (!reply.ok) await accepted(reply.clone());
    } catch (error) {
      if (isGone(error)) endTurn(INTERRUPTED);
      if (!mayHaveArrived(error)) throw error;
      if (wasOffline && error instanceof TypeError) throw unsentError(error);
    }

    for (const { requestId, approved } of answers)
      writer.endRequest(requestId, { status: approved ? "allowed" : "denied" });
    show();
    onLeft();
    await follow(response, signal);
  }

  async function cancelRequests(signal: AbortSignal): Promise<void> {
    if (writer.turn.stage !== "waiting") return;
    const requestIds = writer.requests.all().map(({ requestId }) => requestId);

    try {
      if (requestIds.length > 0) await stack.cancel(requestIds, signal);
    } catch (error) {
      // A paused run does nothing by itself, so a Cancel holds even if the server never hears of it.
      // But one that was answered somewhere else may have run its calls.
      if (isGone(error)) {
        endTurn(INTERRUPTED);
        throw error;
      }
    }
    endTurn(CANCELLED);
  }

  function cancel(): Promise<void> {
    jobs.abort();
    return jobs.add(cancelRequests);
  }

  async function onApproval(answer: ApprovalAnswer): Promise<void> {
    const asked = writer.requests.get(answer.requestId);
    if (!asked || answer.turnId !== turnId || isClosed) throw notWaitingError();
    if (answer.decision === "cancel") return cancel();

    await new Promise<void>((resolve, reject) => {
      // It waits for the end of the run that asked, by when the id may name another request.
      const job = async (signal: AbortSignal) => {
        if (signal.aborted || writer.requests.get(answer.requestId) !== asked)
          throw notWaitingError();
        const answers = writer.requests.collect(answer);
        if (answers) await resume(answers, signal, resolve);
      };
      jobs.add(job).then(resolve, reject);
    });
  }

  function send(text: string): Promise<void> {
    if (isClosed) return Promise.reject(new Error("The connection has been closed."));
    jobs.abort(loading);

    return jobs.add((signal) => {
      endTurn(writer.requests.all().length > 0 ? CANCELLED : INTERRUPTED);
      const id = (turnId = newId());
      writer.user(text, { id, turnId });
      show();
      return follow(stack.send({ id, text }, signal), signal);
    });
  }

  void jobs.add(load, loading);

  return {
    sessionId,
    onApproval,
    send,
    // It fails only where the requests are gone, which their cards then show.
    stop: () => cancel().catch(() => {}),

    disconnect() {
      if (writer.turn.isOpen) endTurn(INTERRUPTED);
      isClosed = true;
      jobs.abort();
    },
  };
}
