import { reduceEvents } from "@stepfold/core";
import fc from "fast-check";
import { expect } from "vitest";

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

/** One line for each turn and item. A subagent's items are indented. */
export function stepsOf(turns) {
  return turns.flatMap(({ status, items }) => [
    `turn ${status}`,
    ...items.map((item) => {
      const { type, name, text, url, title, kind, reason, redacted, parentId } = item;
      const words = redacted
        ? ["withheld"]
        : [name, item.status ?? (text || url || title || kind || reason)];
      return (parentId ? "  " : "") + [type, ...words].filter(Boolean).join(" ");
    }),
  ]);
}

function mangle(value, path, junk) {
  const [step, ...rest] = path;
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return junk;

  const key = keys[step % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = mangle(value[key], rest, junk);
  return copy;
}

/** Shuffled, repeated and damaged records must not throw, nor leave anything running. */
export function expectToSurviveMangling(create, records) {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("__proto__", "constructor", -1, { toString: 1 }, [null], ...records),
  );
  const damaged = fc
    .tuple(fc.constantFrom(...records), fc.array(fc.nat(20), { maxLength: 6 }), junk)
    .map(([record, path, value]) => mangle(record, path, value));

  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.constantFrom(...records), damaged), { maxLength: 25, size: "max" }),
      (given) => {
        const adapter = create({});
        const turns = reduceEvents(
          [],
          [...given.flatMap((record) => adapter.push(record)), ...adapter.end()],
        );
        expect(turns.map(({ status }) => status)).not.toContain("running");
      },
    ),
    { numRuns: 500 },
  );
}
