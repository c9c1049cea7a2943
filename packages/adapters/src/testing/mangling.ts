import { reduceEvents, type Diagnostic } from "@stepfold/core";
import fc from "fast-check";
import { expect } from "vitest";
import type { Adapter, AdapterOptions } from "../writer/adapter.ts";

const JUNK = [undefined, -1, 1e300, "", "__proto__", "constructor", [], [null], { toString: 1 }];

function replaced(value: unknown, path: number[], junk: unknown): unknown {
  const [step, ...rest] = path;
  if (step === undefined || typeof value !== "object" || value === null) return junk;

  const entries = Object.entries(value).map(([key, part], index, all) => [
    key,
    index === step % all.length ? replaced(part, rest, junk) : part,
  ]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** The records in any order, some with a value at some depth replaced by junk. */
export function mangled(records: readonly unknown[]) {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom<unknown>(...JUNK, ...records),
  );
  const record = fc.constantFrom(...records);
  const broken = fc
    .tuple(record, fc.array(fc.nat(20), { maxLength: 6 }), junk)
    .map((parts) => replaced(...parts));
  return fc.array(fc.oneof(record, broken), { maxLength: 40, size: "max" });
}

/**
 * Such records must not throw, leave a turn running, or give an event that the reducer refuses.
 * `mayRefuse` is for an adapter that leaves it to the reducer to notice a call that is missing.
 */
export function expectToSurviveMangling(
  create: (options: AdapterOptions) => Adapter,
  records: unknown[],
  mayRefuse?: "unknown-id",
): void {
  fc.assert(
    fc.property(mangled(records), (given) => {
      const faults: Diagnostic[] = [];
      const adapter = create({ onDiagnostic: (fault) => faults.push(fault) });
      const events = [...given.flatMap((record) => adapter.push(record)), ...adapter.end()];
      expect(faults.filter(({ code }) => code === "format-error")).toEqual([]);
      const turns = reduceEvents([], events, {
        onDiagnostic: (diagnostic) => expect(diagnostic).toMatchObject({ code: mayRefuse }),
      });
      expect(turns.map(({ status }) => status)).not.toContain("running");
    }),
    { numRuns: 300 },
  );
}
