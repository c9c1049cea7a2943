import { reduceEvents, type ActivityEvent, type ApprovalAnswer } from "@stepfold/core";
import { isLive, mayHaveArrived, notWaitingError } from "@stepfold/core/internal";
import { opencodeFormat, sessionOf } from "../../formats/opencode/adapter.ts";
import { asFields, asId } from "../../writer/fields.ts";
import { isUnanswered, type Connection, type ConnectionOptions } from "../connection.ts";
import { Jobs } from "../jobs.ts";
import { messageOf } from "../requests.ts";
import { dataOf, type OpencodeClient, type PromptSettings } from "./client.ts";
import { Feed } from "./feed.ts";
import { showHistory } from "./history.ts";
import { clearRequests, reply } from "./replies.ts";
import { snapshotOf } from "./snapshot.ts";

/** What `connectOpencode` takes. The `sessionId` is that of a session which the server has. */
export type OpencodeConnectionOptions = ConnectionOptions & PromptSettings;

/** Shows a session of an opencode server in a store, and sends it messages and answers. */
export function connectOpencode(
  client: OpencodeClient,
  { store, sessionId, onDiagnostic, agent, model }: OpencodeConnectionOptions,
): Connection {
  const sessionID = sessionId;
  const createAdapter = () => opencodeFormat.createAdapter({ session: sessionId, onDiagnostic });
  const turns = () => store.turns(sessionId);
  const jobs = new Jobs();
  const feed = new Feed(client, { onOpen, onEvent, onFailure });
  /** The requests whose answers have set out. */
  const sent = new Set<string>();
  let adapter = createAdapter();
  /** The turn is shown as interrupted, though the server may yet go on with it. */
  let isLost = false;
  let onStarted: (() => void) | undefined;

  function show(events: readonly ActivityEvent[]): void {
    if (events.length > 0) store.dispatch(sessionId, events);
  }

  function lose(): void {
    isLost = true;
    const last = turns().at(-1);
    if (last && isLive(last.status))
      show([{ type: "turn-end", turnId: last.id, reason: "interrupted" }]);
  }

  async function onOpen(signal: AbortSignal): Promise<void> {
    const [{ records, requests, isBusy }] = await Promise.all([
      snapshotOf(client, sessionId, signal),
      store.restore?.(sessionId),
    ]);
    signal.throwIfAborted();

    adapter = createAdapter();
    const events = records.flatMap((record) => adapter.push(record));
    if (!isBusy) events.push(...adapter.end());

    // The server goes on listing the requests of a run that was stopped.
    const open = requests.filter(({ properties }) => {
      const callId = asId(asFields(properties["tool"])["callID"]);
      const isCurrent = callId === undefined || adapter.writer.calls.isOpen(callId);
      return isBusy && isCurrent && adapter.shows(sessionOf(properties));
    });
    const isStuck = open.some(
      ({ properties }) => !isUnanswered(`${asId(properties["id"])}`, turns()),
    );

    // An answer has set out and the server still waits for it, so nobody knows whether it will run.
    if (isStuck) lose();
    else {
      showHistory(store, sessionId, reduceEvents([], events));
      show(open.flatMap((record) => adapter.push(record)));
    }
    isLost = isStuck;
    onStarted?.();
  }

  function onEvent(event: unknown): void {
    const { type, properties } = asFields(event);
    const body = asFields(properties);
    const isOwn = adapter.shows(sessionOf(body));
    const isBusy = asFields(body["status"])["type"] === "busy";
    if (isOwn && (isBusy || type === "session.error")) onStarted?.();

    if (!isLost) show(adapter.push(event));
    else if (isOwn) void feed.reopen();
  }

  function onFailure(error: unknown): void {
    const message = `Could not load the conversation: ${messageOf(error)}`;
    if (!isLost) onDiagnostic?.({ code: "history-failed", message, sessionId });
    lose();
    onStarted?.();
  }

  async function abort(): Promise<void> {
    await dataOf(client.session.abort({ sessionID }));
    await clearRequests(client, adapter.shows).catch((error: unknown) => {
      const message = `Could not withdraw the stopped run's requests: ${messageOf(error)}`;
      onDiagnostic?.({ code: "send-failed", message, sessionId });
    });
  }

  function stop(): Promise<void> {
    jobs.abort();
    return jobs.add(abort);
  }

  function send(text: string): Promise<void> {
    return jobs.add(async (signal) => {
      await feed.open();
      if (adapter.writer.turn.isOpen) await abort();
      if (isLost) await feed.reopen();

      // The server takes a message before it begins the run, and a Stop in between would miss that.
      const started = new Promise<void>((resolve) => (onStarted = resolve));
      const parts = [{ type: "text" as const, text }];
      await dataOf(client.session.promptAsync({ sessionID, agent, model, parts }, { signal }));
      await started;
    });
  }

  async function onApproval(answer: ApprovalAnswer): Promise<void> {
    const { requestId, decision } = answer;
    const isOpen = () => adapter.writer.requests.get(requestId) !== undefined;
    if (!isOpen() || isLost || sent.has(requestId)) throw notWaitingError();
    if (decision === "cancel") return stop();

    sent.add(requestId);
    try {
      await reply(client, answer, turns());
    } catch (error) {
      // A denial can safely be given twice, but an Allow may still be on its way.
      const isUnknown = mayHaveArrived(error) && decision !== "deny";
      const isGone = asFields(error)["status"] === 404;
      if (isUnknown) show([{ type: "approval-end", requestId, status: "allowed" }]);
      if (isGone || mayHaveArrived(error)) await feed.reopen();
      if (isUnknown) return;

      sent.delete(requestId);
      throw isGone ? notWaitingError() : error;
    }
  }

  void feed.reopen();

  return {
    sessionId,
    onApproval,
    send,
    stop,

    disconnect() {
      feed.close();
      lose();
      onStarted?.();
    },
  };
}
