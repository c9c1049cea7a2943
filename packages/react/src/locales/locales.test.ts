import { turnToMarkdown } from "@stepfold/core/internal";
import { describe, expect, it } from "vitest";
import { end, finish, start, turnOf } from "../../../core/src/testing/events.ts";
import { defaultLabels } from "../headless/labels/all-labels.ts";
import { ar } from "./ar.ts";
import { de } from "./de.ts";
import { es } from "./es.ts";
import { ja } from "./ja.ts";
import { zhCN } from "./zh-cn.ts";

const leaves = (value, path = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [[path, value]];

const shapeOf = (labels) =>
  Object.fromEntries(leaves(labels).map(([path, value]) => [path, typeof value]));

const turn = turnOf(
  [start("a"), end("a"), start("b"), end("b"), start("c"), end("c", { error: "no" })],
  finish(),
);

/** Arguments for the labels that take more than counts, by their paths. */
const ARGUMENTS = [
  [/toolSentence/, () => [{ base: "¤", active: "¤", past: "¤" }]],
  [/named\.(object|repeated)/, (count) => ["¤", count]],
  [/placeholder/, (count) => [{ commands: count > 1, mentions: count > 2 }]],
  [/\.attach$/, (count) => [{ maxFiles: count, maxBytes: count * 999, accept: "¤" }]],
  [/narrative/, () => ["", turn]],
  [/cached/, (count) => ["¤", count]],
  [/cost/, (count) => [count / 1000, "EUR"]],
  [/continued|movedFrom|workedFor|Failed|invalidJson|unanswered|wrongType/, () => ["¤", "¤"]],
  [/allow|approvalSentence|remove$|too(Many|Large)|Level|[pP]roblems/, (count) => ["¤", count]],
  [/threads\.(rename|delete)/, () => ["¤"]],
  [/./, (count) => [count, count + 1, count + 2]],
];

describe.each(Object.entries({ de, es, ja, zhCN, ar }))("%s", (_name, labels) => {
  it("has exactly the labels that English has", () => {
    expect(shapeOf(labels)).toEqual(shapeOf(defaultLabels));
  });

  it("gives text for every label and count, and drops no name that English shows", () => {
    const english = new Map(leaves(defaultLabels));

    // A verb's forms are no text. The tests of a tool's sentence cover them.
    const texts = leaves(labels).filter(([path]) => !path.endsWith("named.verb"));
    const faulty = texts.filter(([path, label]) =>
      [0, 1, 2, 3, 11, 100, 1_000_000].some((count) => {
        const given = ARGUMENTS.find(([pattern]) => pattern.test(path))[1](count);
        const [text, original] = [label, english.get(path)].map((each) =>
          typeof each === "string" ? each : each(...given),
        );
        const dropsName = original.includes("¤") && !text.includes("¤");
        return dropsName || /^\s*$|undefined|NaN|\[object|#/.test(text);
      }),
    );

    expect(faulty).toEqual([]);
  });

  it("shows a currency that Intl does not know as it was given", () => {
    expect(labels.footer.cost(3, "credits")).toContain("3 credits");
  });
});

it("uses all six of Arabic's plural forms", () => {
  expect([0, 1, 2, 3, 11, 100].map(ar.tool.lines)).toEqual([
    "0 أسطر",
    "سطر واحد",
    "سطران",
    "3 أسطر",
    "11 سطرًا",
    "100 سطر",
  ]);
});

it("writes numbers, durations, money and percentages as the language does", () => {
  const texts = [
    de.tool.lines(12_345),
    de.duration(1400),
    de.footer.cost(0.0042, "EUR"),
    de.summary.percent(99.9),
    ja.footer.tokens(25_000),
  ];

  expect(texts.map((text) => text.replace(/\s/g, " "))).toEqual([
    "12.345 Zeilen",
    "1,4 Sek.",
    "0,0042 €",
    "99 %",
    "2.5万 トークン",
  ]);
});

it("writes a turn as Markdown, with a reset time that names its zone", () => {
  const limit = { type: "notice", level: "warning", text: "", kind: "limit-near", resetsAt: 0 };
  const stopped = turnOf(start("a", { name: "ls", input: undefined }), limit, finish("cancelled"));

  expect(turnToMarkdown(stopped, { labels: de }).split("\n\n")).toEqual([
    "**Tool: ls** (abgebrochen)",
    "**Warnung:** Das Nutzungslimit ist fast erreicht · Wird zurückgesetzt am 1.1.1970, 00:00 UTC",
    "_Abgebrochen_\n",
  ]);
});

it("narrates a turn from its tallies", () => {
  expect(de.summary.narrative("", turn, ["2 Dateien gelesen", "1 Suche"])).toBe(
    "2 Dateien gelesen. 1 Suche. Status: Abgeschlossen.",
  );
  expect(es.summary.narrative("", turnOf())).toBe(
    "El agente no usó herramientas. Estado: en curso.",
  );
});
