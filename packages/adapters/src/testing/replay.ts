import { reduceEvents, type Diagnostic, type Turn } from "@stepfold/core";
import { expect } from "vitest";
import type { Adapter } from "../writer/adapter.ts";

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

/** Pushes records through an adapter and the reducer. Neither may complain. */
export function turnsOf(create, records, { before = [], end = true } = {}) {
  const diagnostics = [];
  const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic);
  const adapter = create({ onDiagnostic });
  const events = [
    ...records.flatMap((record) => adapter.push(record)),
    ...(end ? adapter.end() : []),
  ];

  const turns = reduceEvents(before, events, { onDiagnostic });
  expect(diagnostics).toEqual([]);
  return turns;
}
