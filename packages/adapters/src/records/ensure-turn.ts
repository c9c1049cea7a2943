import type { ActivityEvent } from "@stepfold/core";

const PLACEHOLDER = "turn-opening";

/**
 * Starts a turn if the latest one has ended, and otherwise changes nothing. An adapter cannot see
 * what its host has dispatched, but the reducer makes this very choice for a user's message.
 */
export function ensureTurn(events: ActivityEvent[], at?: number): void {
  events.push({ type: "user", id: PLACEHOLDER, text: "", at }, { type: "remove", id: PLACEHOLDER });
}
