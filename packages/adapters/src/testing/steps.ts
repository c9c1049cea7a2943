import { reduceEvents } from "@stepfold/core";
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
