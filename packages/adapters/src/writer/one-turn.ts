import type { ActivityEvent } from "@stepfold/core";
import { AgentWriter, type Books } from "./agent-writer.ts";
import { CallLedger } from "./call-ledger.ts";
import { OpenRequests } from "./open-requests.ts";
import { settleCalls } from "./settle-calls.ts";
import type { Ending } from "./turn-tracker.ts";

/**
 * Collects the events of one turn, for a caller that knows where the turn begins and how it ends.
 * `Writer` works those out, which is much of its code, and a page that uses this need not load it.
 */
export function writeOneTurn(id: string) {
  const events: ActivityEvent[] = [];
  const emit = (event: ActivityEvent) => void events.push(event);
  const calls = new CallLedger(emit);
  const books: Books = { emit, at: undefined, calls, requests: new OpenRequests(), turn: { id } };

  return {
    events,
    agent: () => new AgentWriter(books),

    endTurn(ending: Ending): void {
      settleCalls(books, ending);
      emit({ type: "turn-end", ...ending });
    },
  };
}

export type OneTurn = ReturnType<typeof writeOneTurn>;
