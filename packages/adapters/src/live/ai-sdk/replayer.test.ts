import type { ActivityEvent } from "@stepfold/core";
import { reduceTurn } from "@stepfold/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createReplayer } from "./replayer.ts";

const id = fc.constantFrom("a", "b");
const event = fc.oneof(
  fc.record({ type: fc.constantFrom("text-delta", "reasoning-delta"), id, delta: id }),
  fc.record({ type: fc.constantFrom("text-end", "remove"), id }),
  fc.record({ type: fc.constantFrom("tool-start", "tool-end"), callId: id, name: id }),
  fc.record({ type: fc.constant("turn-end"), reason: fc.constant("completed") }),
);

test("gives what reducing from nothing gives, wherever a list departs from the last", () => {
  const edits = fc.array(
    fc.record({ id, drop: fc.nat(3), add: fc.array(event, { maxLength: 4 }) }),
  );

  fc.assert(
    fc.property(edits, (all) => {
      const replay = createReplayer();
      let events: ActivityEvent[] = [];
      for (const { id: turnId, drop, add } of all) {
        events = structuredClone([...events.slice(0, Math.max(0, events.length - drop)), ...add]);
        const empty = { id: turnId, status: "running", items: [] } as const;
        expect(replay(turnId, events)).toEqual(reduceTurn(empty, events));
      }
    }),
    { seed: 1 },
  );
});
