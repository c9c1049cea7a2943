import { reduceEvents, type Diagnostic, type Item, type Turn } from "@stepfold/core";
import { expect } from "vitest";
import type { Adapter } from "../adapter.ts";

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
