import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { framing } from "../../formats/langgraph/envelope.ts";
import { cutAt } from "../../testing/pieces.ts";
import { parseLoosely } from "../transcript/saved-text.ts";
import { createFramer } from "./framer.ts";

function frame(...pieces: string[]) {
  const found = { records: [], lines: [], faults: [] };
  const framer = createFramer({
    onRecord(record, line) {
      found.records.push(record);
      found.lines.push(line);
    },
    onDiagnostic: ({ code, line }) => found.faults.push(`${code} ${line}`),
    parseLoosely,
    framings: [framing],
  });
  for (const piece of pieces) framer.push(piece);
  framer.end();
  return found;
}

const lines = (records) => records.map((record) => JSON.stringify(record));

const LAYOUTS = {
  "JSON Lines": (records) => lines(records).join("\n"),
  "JSON Lines with blank lines": (records) => `\n \n${lines(records).join(" \n\n")}\n\n`,
  "records run together": (records) => lines(records).join(""),
  "a list on one line": (records) => JSON.stringify(records),
  "a list with one record a line": (records) => `[\n${lines(records).join(",\n")},\n]`,
  "a pretty list": (records) => JSON.stringify(records, null, 2),
  "a pretty list with tabs": (records) => JSON.stringify(records, null, "\t"),
  "a pretty list without indentation": (records) =>
    JSON.stringify(records, null, 1).replace(/^ +/gm, ""),
  "pretty records in a row": (records) =>
    records.map((each) => JSON.stringify(each, null, 2)).join("\n"),
  events: (records) =>
    `: hello\n\n${lines(records)
      .map((line) => `id: 1\nevent: chunk\ndata: ${line}\n\n`)
      .join("")}data: [DONE]`,
  "events without blank lines": (records) =>
    lines(records)
      .map((line) => `event: x\ndata:${line}`)
      .join("\n"),
  "events with pretty data": (records) =>
    records
      .map((each) => JSON.stringify(each, null, 2).replace(/^|(?<=\n)/g, "data: "))
      .join("\n\n"),
};

const SAVINGS = {
  text: (text) => text,
  "text with a mark": (text) => `\ufeff${text}`,
  "text with a mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "text with CR": (text) => text.replaceAll("\n", "\r"),
};

const RECORDS = [
  { text: 'é 结果 😀 "}]\\', list: [{ a: 1 }, { b: [] }] },
  { text: "data: \u2028", empty: {} },
  { text: "last", number: -1.5e3 },
];

describe.each(Object.entries(LAYOUTS))("%s", (_name, layOut) => {
  test.each(Object.entries(SAVINGS))("as %s gives the records", (_encoding, encode) => {
    expect(frame(encode(layOut(RECORDS)))).toMatchObject({ records: RECORDS, faults: [] });
  });

  test("is read below a prompt and log lines", () => {
    const noise = '$ agent --json "{go}"\n[INFO] ready\n[2026-01-02 10:00] up\n{ starting }\n';
    expect(frame(noise + layOut(RECORDS))).toMatchObject({
      records: RECORDS,
      faults: ["bad-line 1", "bad-line 2", "bad-line 3", "bad-line 4"],
    });
  });
});

describe("a fault costs only itself", () => {
  const [first, second, third] = lines(RECORDS);

  test.each([
    ["JSON Lines", "", "\n", ""],
    ["a list", "[", ",\n", "]"],
    ["events", "data: ", "\ndata: ", ""],
  ])("wherever a line of %s is cut", (_name, open, between, close) => {
    for (let length = 1; length < first.length; length++) {
      const text = open + [second, first.slice(0, length), third, second].join(between) + close;
      expect(frame(text), `cut after ${length}`).toMatchObject({
        records: [RECORDS[1], RECORDS[2], RECORDS[1]],
        faults: ["bad-line 2"],
      });
    }
  });

  test("when the last line is cut", () => {
    expect(frame(`${second}\n${first.slice(0, -4)}\n`)).toMatchObject({
      records: [RECORDS[1]],
      faults: ["bad-line 2"],
    });
  });

  test("when a line of a pretty record is cut, or a log line lands in it", () => {
    const text = '{\n  "a": 1,\nWARN slow\n  "b": "cut\n}';
    expect(frame(text)).toMatchObject({
      records: [{ a: 1 }],
      faults: ["bad-line 3", "bad-line 4"],
    });
  });

  test.each([0, 2])("when a document indented by %i stops early", (indent) => {
    const text = JSON.stringify({ messages: RECORDS }, null, indent);
    const { records, faults } = frame(text.slice(0, text.indexOf("last")));

    expect(records).toEqual([{ messages: RECORDS.slice(0, 2) }]);
    expect(faults).toContain(`bad-line ${text.slice(0, text.indexOf("last")).split("\n").length}`);
  });

  test("when a record is nested past the limit", () => {
    const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
    const text = [nested(256), nested(257), `[${nested(100_000)},${third}]`].join("\n");

    expect(frame(text)).toMatchObject({ lines: [1, 3], faults: ["too-deep 2", "too-deep 3"] });
  });
});

test.each(["", "data: "])(
  "slips with one reading are mended in %j lines, and strings are left alone",
  (prefix) => {
    const slips = ['{"a":NaN,"b":[-Infinity],"c":"NaN,]"}', '{"a":[1,],}', '{"a":\u00a01}'];
    const coloured = `\u001b[1m${prefix}{\u001b[0m"a":2}`;

    expect(frame([...slips.map((slip) => prefix + slip), coloured].join("\n"))).toMatchObject({
      records: [{ a: null, b: [null], c: "NaN,]" }, { a: [1] }, { a: 1 }, { a: 2 }],
      faults: ["repaired 1", "repaired 2", "repaired 3"],
    });
  },
);

describe("LangGraph's records", () => {
  const tuples = [
    ["values", { messages: [] }],
    [["agent:1"], "updates", { agent: {} }],
    [[], [{ content: "" }, { langgraph_node: "agent" }]],
    [{ content: "x".repeat(600) }, { langgraph_node: "agent" }],
  ];

  test.each(["JSON Lines", "a list on one line", "a pretty list", "pretty records in a row"])(
    "stay whole as tuples in %s",
    (layout) => expect(frame(LAYOUTS[layout](tuples)).records).toEqual(tuples),
  );

  test("keep the name of their event, which other formats do not need", () => {
    const text = 'event: values|sub\n\ndata: {"a":1}\n\nevent: error\ndata: {"error":{"code":1}}';
    expect(frame(text).records).toEqual([
      { event: "values|sub", data: { a: 1 } },
      { error: { code: 1 } },
    ]);
  });
});

test("a line that is broken before a quote is not taken for the start of unindented JSON", () => {
  const { records } = frame('{"type":"start","id\n":"m"}\n{"n":1}\n{"n":2}');
  expect(records).toEqual([{ n: 1 }, { n: 2 }]);
});

describe("any input", () => {
  const cuts = fc.array(fc.nat());

  test("that is well formed gives its records, wherever it is cut", () => {
    const records = fc.array(
      fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3, stringUnit: "grapheme" })),
    );
    const layouts = fc.constantFrom(...Object.values(LAYOUTS));
    const encodings = fc.constantFrom(...Object.values(SAVINGS));

    fc.assert(
      fc.property(records, layouts, encodings, cuts, (given, layOut, encode, places) => {
        const { records: found, faults } = frame(...cutAt(encode(layOut(given)), places));
        expect(lines(found)).toEqual(lines(given));
        expect(faults).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });

  test("in JSON Lines loses to a damaged line at most the line after it", () => {
    const marks = fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n '.split("")), maxLength: 3 });
    const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(3), marks));
    const [first, next, ...later] = Array.from({ length: 5 }, (_, n) => ({
      n,
      list: [{ a: "b" }],
    }));

    fc.assert(
      fc.property(edits, (changes) => {
        const damaged = changes.reduce(
          (text, [at, count, added]) => text.slice(0, at) + added + text.slice(at + count),
          JSON.stringify(first),
        );
        const { records } = frame(`${damaged}\n${lines([next, ...later]).join("\n")}`);
        expect(records.slice(-later.length)).toEqual(later);
      }),
      { numRuns: 2000 },
    );
  });

  test("that is damaged reads the same wherever it is cut, and never throws", () => {
    const edits = fc.array(
      fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",\\\r\n')))),
    );

    fc.assert(
      fc.property(
        fc.constantFrom(...Object.values(LAYOUTS)),
        edits,
        cuts,
        (layOut, changes, places) => {
          const bytes = Buffer.from(layOut(RECORDS));
          for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
          const text = bytes.toString();
          expect(frame(...cutAt(text, places))).toEqual(frame(text));
        },
      ),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["is cut off after an inner object", ['{"a":{"b":1}']],
  ["is cut off inside a string", ['{"a":"}', '{"}']],
  ["would be completed by the next", ['{"a":[{}', "{}]}"]],
  ["holds two records", ['{"a":1},{"b":2}']],
])("short lines read together as they do one by one, where one %s", (_, odd) => {
  const pieces = ['{"first":1}', ...odd, '{"last":1}'].map((line) => `${line}\n`);
  const together = frame(pieces.join(""));

  expect(together).toEqual(frame(...pieces));
  expect(together.records.at(-1)).toEqual({ last: 1 });
  expect(together.lines.at(-1)).toBe(pieces.length);
});
