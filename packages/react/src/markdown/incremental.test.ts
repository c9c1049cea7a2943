import fc from "fast-check";
import { createElement, Fragment } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { createIncremental } from "./incremental.ts";
import { defaultMarkdownLabels } from "../headless/props/markdown-context.ts";
import { createParser } from "./parse.ts";
import { createRender } from "./render.ts";
import {
  chunkings,
  documents,
  longDocuments,
  modelWriting,
  noise,
  prefixes,
} from "./testing/documents.ts";
import { longBlocks, workloads } from "./testing/workloads.ts";

function setUp(plain = false) {
  const parse = createParser([], plain);
  const work = { parsed: 0 };
  const render = createIncremental({
    parse(source, known) {
      work.parsed += source.length;
      return parse(source, known);
    },
    render: createRender({}, { idPrefix: "", imageOrigins: [], labels: defaultMarkdownLabels }),
    hasPlugins: false,
  });
  return { render, work };
}

const html = (nodes) => renderToStaticMarkup(createElement(Fragment, null, nodes));
const normal = (text) => text.replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "");

function expectSameAsOneShot(text, sizes, plain) {
  const { render } = setUp(plain);
  for (const prefix of prefixes(text, sizes)) render(prefix, true);
  expect(html(render(text, false))).toBe(html(setUp(plain).render(text, false)));
}

test("ordinary text parses as it does with remark-gfm, guards and short cuts notwithstanding", () => {
  const reference = unified().use(remarkParse).use(remarkGfm).use(remarkCjkFriendly);
  const parse = createParser([], false);

  const property = fc.property(documents, (document) => {
    const text = document.replaceAll(/<\/?div>/g, "div");
    expect(parse(text, [])).toEqual(reference.parse(text));
  });
  fc.assert(property, { numRuns: 50 });
});

describe("a finished stream equals one parse of the whole text", () => {
  // With a definition, the end of the stream parses everything again, which would hide a bad cut.
  const withoutDefinitions = (text) => normal(text).replaceAll("]:", "]");

  test.each([
    ["documents", documents.map(normal), 20],
    ["documents without definitions", documents.map(withoutDefinitions), 40],
    ["noise", noise.map(normal), 150],
    ["noise without definitions", noise.map(withoutDefinitions), 150],
    ["what models write", modelWriting, 150],
  ])("for %s", (_, texts, runs) => {
    fc.assert(fc.property(texts, chunkings, fc.boolean(), expectSameAsOneShot), {
      numRuns: runs,
    });
  });
});

test("a long block that is kept in parts shows what one parse of it would", () => {
  const property = fc.property(longDocuments, chunkings, (text, sizes) => {
    const { render } = setUp();
    // After a blank line nothing is repaired, and the block is still the live end.
    const whole = `${text}\n\n`;
    for (const prefix of prefixes(
      whole,
      sizes.map((size) => size + 80),
    ))
      render(prefix, true);

    expect(html(render(whole, true))).toBe(html(setUp().render(whole, false)));
  });
  fc.assert(property, { numRuns: 15 });
});

describe("the characters parsed for a delta do not grow with the text", () => {
  function mostParsed(text) {
    const { render, work } = setUp();
    const start = text.length - 1200;
    render(text.slice(0, start), true);

    const costs = prefixes(text.slice(start), [20]).map((added) => {
      work.parsed = 0;
      render(text.slice(0, start) + added, true);
      return work.parsed;
    });

    work.parsed = 0;
    render(text, false);
    return Math.max(...costs, work.parsed);
  }

  test.each([
    ["mixed text", workloads.mixed(40)],
    ["one fence", workloads.fence(900)],
    ["one table", workloads.table(300)],
    ["one table straight after a paragraph", `Here:\n${workloads.table(300)}`],
    ["one list", workloads.list(300)],
    ["one loose list", workloads.list(300).replaceAll("\n", "\n\n")],
    ["text without blank lines", "## Part\n- one\n- two\n".repeat(400)],
  ])("in %s", (_, text) => {
    expect(mostParsed(text)).toBeLessThan(1200);
  });

  test.each(Object.entries(longBlocks))("in %s, until it ends", (_, make) => {
    const { render, work } = setUp();
    const text = make(100);
    render(text.slice(0, -1000), true);

    const costs = prefixes(text.slice(-1000), [20]).map((added) => {
      work.parsed = 0;
      render(text.slice(0, -1000) + added, true);
      return work.parsed;
    });
    expect(Math.max(...costs)).toBeLessThan(1500);
  });

  test.each(["*a", "*a* ", "[a] ", "\\(a "])("no cut is sought in a line of 5,000 %j", (unit) => {
    const { render, work } = setUp();
    const text = `${unit.repeat(5000)}end\n`;

    expect(html(render(text, true))).toContain("sf-literal");
    // Once to find what is final, and once to draw it.
    expect(work.parsed).toBe(text.length * 2);
  });

  test("a long paragraph is kept in parts after one that a guard refused", () => {
    const { render, work } = setUp();
    const refused = `${"[a] ".repeat(5000)}\n`;
    const text = `${refused}\n${"Plain words. ".repeat(1000)}`;
    render(refused, true);
    render(text, true);

    work.parsed = 0;
    render(`${text}More`, true);
    expect(work.parsed).toBeLessThan(1500);
  });

  test("a late definition costs only the blocks that use it", () => {
    const { render, work } = setUp();
    const text = `See [this][ref].\n\n${workloads.mixed(10)}`;
    for (const prefix of prefixes(text, [200])) render(prefix, true);

    work.parsed = 0;
    const shown = html(render(`${text}[ref]: https://a.test/ref\n\nMore.\n`, true));

    expect(shown).toContain('href="https://a.test/ref"');
    expect(work.parsed).toBeLessThan(1200);
  });
});
