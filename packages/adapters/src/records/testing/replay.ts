import { reduceEvents, type Diagnostic, type Item, type Turn } from "@stepfold/core";
import fc from "fast-check";
import { expect } from "vitest";
import type { Adapter } from "../../adapter.ts";

/** The turns so far, with the input still open. Every event must pass the reducer's checks. */
export function pushAll(adapter: Adapter, records: unknown[], turns: readonly Turn[] = []) {
  const diagnostics: Diagnostic[] = [];
  const events = records.flatMap((record) => adapter.push(record));
  const next = reduceEvents(turns, events, { onDiagnostic: (each) => diagnostics.push(each) });
  expect(diagnostics).toEqual([]);
  return next;
}

export function replay(adapter: Adapter, records: unknown[], turns: readonly Turn[] = []) {
  return reduceEvents(pushAll(adapter, records, turns), adapter.end());
}

export function itemsOf<Type extends Item["type"]>(turns: readonly Turn[], type: Type) {
  const items = turns.flatMap((turn) => turn.items);
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}

/** Each turn as its status, and then one short line for each item. */
export function outline(turns: readonly Turn[]): string[][] {
  return turns.map(({ status, items }) => [status, ...items.map(lineOf)]);
}

function lineOf(item: Item): string {
  const inside = item.parentId === undefined ? "" : `${item.parentId} > `;
  if (item.type === "tool") return `${inside}${item.name} ${item.status}`;
  if (item.type === "approval") return `${inside}approval ${item.status}`;
  return inside + ("text" in item && item.text ? `${item.type}: ${item.text}` : item.type);
}

const JUNK = [null, undefined, -1, 1e300, "", "constructor", true, [], [null], { toString: 1 }];

/** Drops, repeats and reorders records, and puts junk in their fields. */
export function expectToSurviveMangling(create: () => Adapter, records: unknown[]): void {
  const picks = fc.array(
    fc.tuple(fc.constantFrom(...records), fc.nat(40), fc.constantFrom(...JUNK)),
    {
      maxLength: 40,
      size: "max",
    },
  );

  fc.assert(
    fc.property(picks, (picked) => {
      const mangled = picked.map(([record, position, junk]) => replaced(record, position, junk));
      expect(replay(create(), mangled).map(({ status }) => status)).not.toContain("running");
    }),
    { numRuns: 200 },
  );
}

/** A copy in which the value at a position, counted depth first, is another. */
function replaced(record: unknown, position: number, junk: unknown): unknown {
  let count = 0;

  function copy(value: unknown): unknown {
    if (count++ === position) return junk;
    if (Array.isArray(value)) return value.map(copy);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]));
  }
  return copy(record);
}
