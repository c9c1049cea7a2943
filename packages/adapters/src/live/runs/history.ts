import type { ActivityEvent } from "@stepfold/core";
import { INTERRUPTED } from "../../writer/turn-tracker.ts";
import { loadHistory } from "../connection-store.ts";
import { isUnanswered, type ConnectionOptions } from "../connection.ts";
import type { RunStack } from "./run-stack.ts";

/** Gives each event the id of its turn, which the writer states only as a turn starts. */
function addressed(events: readonly ActivityEvent[]): ActivityEvent[] {
  let current: string | undefined;
  return events.map((event) => {
    if (event.type === "turn-start") current = event.turnId;
    return event.turnId === undefined && current ? { ...event, turnId: current } : event;
  });
}

/** Shows what the server has kept, and offers its open requests again. */
export function showHistory(
  records: readonly unknown[],
  { adapter }: RunStack,
  { store, sessionId }: ConnectionOptions,
): void {
  const { writer } = adapter;
  const events = [...records.flatMap((record) => adapter.push(record)), ...adapter.end()];
  const stored = store.turns(sessionId);

  // The server may have paused just as the user stopped it, before any card was shown.
  const prompt = events.findLast((event) => event.type === "user")?.text;
  const last = stored.at(-1);
  const wasStopped =
    last?.status === "cancelled" &&
    last.items.some((item) => item.type === "user" && item.text === prompt);
  const requests = writer.requests.all();
  const wasAnswered =
    requests.length > 0 && !requests.some(({ requestId }) => isUnanswered(requestId, stored));

  if (wasStopped || wasAnswered) writer.endTurn(INTERRUPTED);
  loadHistory(store, sessionId, addressed([...events, ...writer.take()]));
}
