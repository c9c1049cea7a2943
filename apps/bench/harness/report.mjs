import { readFileSync, writeFileSync } from "node:fs";

function number(value) {
  const digits = value === 0 || Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

const target = (words, holds) => (what, figures, limit, unit) => ({
  what,
  figure: [figures]
    .flat()
    .map((figure) => number(figure ?? NaN) + unit)
    .join(" / "),
  target: `${words} ${limit}${unit}`,
  isMeasured: [figures].flat().every(Number.isFinite),
  isMet: [figures].flat().every((figure) => holds(figure, limit)),
});

/** A target that each of the figures must meet. */
export const atMost = target("at most", (figure, limit) => figure <= limit);
export const atLeast = target("at least", (figure, limit) => figure >= limit);
export const above = target("above", (figure, limit) => figure > limit);

/** Marks one of the main targets, which the end of a run prints together. */
export const headline = (each) => ({ ...each, isHeadline: true });

function table(rows) {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? number(cell) : (cell ?? ""))),
  );
  const widths = texts[0].map((_, at) => Math.max(3, ...texts.map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;

  const [head, ...body] = texts;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

/** A workload's figures and targets, as Markdown. */
export function format({ figures, targets }) {
  const verdicts = targets.map((each) => [
    each.what,
    each.figure,
    each.target,
    each.isMet ? "met" : "**missed**",
  ]);
  const tables = [figures, [["Measure", "Figure", "Target", "Result"], ...verdicts]];
  return tables.filter(Boolean).map(table).join("\n\n");
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->` in a page. */
export function writeSections(file, sections) {
  let page = readFileSync(file, "utf8");

  for (const [name, text] of sections) {
    const place = new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`);
    if (!place.test(page)) throw new Error(`${file} has no <!-- ${name} --> section.`);
    page = page.replace(place, (_, start, end) => `${start}\n\n${text}\n\n${end}`);
  }
  writeFileSync(file, page);
}
