import type { ActivityEvent } from "@stepfold/core";
import { AgentWriter } from "./agent-writer.ts";
import { TurnTracker } from "./turn-tracker.ts";

/**
 * Writes one turn into `events`, for a caller that knows where it begins and how it ends. `Writer`
 * works those out, which is much of its code, and a page that uses this need not load it.
 */
export function writeOneTurn(events: ActivityEvent[]): AgentWriter {
  return new AgentWriter(new TurnTracker((event) => void events.push(event)));
}
