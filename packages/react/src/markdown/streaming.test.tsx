import { act } from "@testing-library/react";
import fc from "fast-check";
import { createElement } from "react";
import { describe, expect, test, vi } from "vitest";
import { chunkings, documents, prefixes } from "./testing/documents.ts";
import { select, show } from "./testing/show.tsx";
import { longBlocks, workloads } from "./testing/workloads.ts";

const UNCOLOURED = { options: { highlight: false } };

/** Ids differ between two messages, and the order of attributes depends on when each was set. */
function shape(node) {
  if (!(node instanceof Element)) return node.textContent;
  const attributes = [...node.attributes]
    .map(({ name, value }) => `${name}=${value.replace(/sf.*?(?=fn)/, "")}`)
    .filter((attribute) => attribute !== "style=");
  return [node.tagName, attributes.sort(), [...node.childNodes].map(shape)];
}

function expectSameAsOneShot(view, text) {
  const whole = show(text, {}, UNCOLOURED);
  expect(shape(view.root)).toEqual(shape(whole.root));
  whole.unmount();
  view.unmount();
}

describe("the live end", () => {
  test.each([
    ["a **bold", "a bold", "strong"],
    ["a **bold ", "a bold", "strong"],
    ["a **bold*", "a bold", "strong"],
    ["a **one *two", "a one two", "strong em"],
    ["a **one\ntwo", "a one\ntwo", "strong"],
    ["a ~~gone", "a gone", "del"],
    ["a `co**de", "a co**de", "code"],
    ["结果**全部", "结果全部", "strong"],
    ["- a **bold", "a bold", "li strong"],
    ["| a |\n|---|\n| **bo", "abo", "td strong"],
    ["a **", "a", "p"],
    ["a [link", "a link", "p"],
    ["a [link]", "a link", "p"],
    ["a [link](ht", "a link", "p"],
    ["a [link](https://a.test/x_", "a link", "p"],
    ["a ![pic](ht", "a pic", "p"],
    ["a\n-", "a", "p"],
    ["a\n\n| b | c |\n|--", "a", "p"],
    ["```\na\n``", "a", "pre"],
  ])("shows no raw syntax for %j", (text, shown, selector) => {
    const { root } = show(text, { streaming: true });

    expect(root.textContent).toBe(shown);
    expect(root.querySelector(selector)).not.toBeNull();
    expect(root.querySelector("a")).toBeNull();
  });

  test.each([
    ["area = w*h", "area = w*h"],
    ["2 * 3 and 2**8", "2 * 3 and 2**8"],
    ["snake_case and *.ts", "snake_case and *.ts"],
    ["items[0", "items[0"],
    ["a \\*b", "a *b"],
    ["`**a` b", "**a b"],
    ["```\n**bold [link](ht", "**bold [link](ht"],
    ["- a\n  ```\n  - **bold", "a\n- **bold\n"],
    ["    a **bold", "a **bold"],
    ["a **bold\n\n", "a **bold"],
    ["a **bold\n\nnext", "a **bold\nnext"],
  ])("leaves %j alone", (text, shown) => {
    expect(show(text, { streaming: true }).root.textContent).toBe(shown);
  });

  test.each(["a **bold", "a [link](ht"])("is not repaired once %j has finished", (text) => {
    const view = show(text, { streaming: true });
    view.update(text);
    expect(view.root.textContent).toBe(text);
  });
});

describe("the finished DOM equals a one-shot render", () => {
  test("for any document and any deltas", () => {
    const property = fc.property(documents, chunkings, (text, sizes) => {
      const view = show("", { streaming: true }, UNCOLOURED);
      for (const prefix of prefixes(text, sizes)) view.update(prefix, true);
      view.update(text);
      expectSameAsOneShot(view, text);
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("when the text is replaced or cut short in mid-stream", () => {
    const property = fc.property(documents, documents, fc.nat(300), (first, second, kept) => {
      const text = first.slice(0, kept) + second;
      const view = show(first, { streaming: true }, UNCOLOURED);
      view.update(text, true);
      view.update(text);
      expectSameAsOneShot(view, text);
    });
    fc.assert(property, { numRuns: 15 });
  });

  test.each(Object.keys(workloads))("for a long %s", (kind) => {
    const text = workloads[kind](kind === "mixed" ? 6 : 70);
    const view = show("", { streaming: true }, UNCOLOURED);
    for (const prefix of prefixes(text, [97])) view.update(prefix, true);
    view.update(text);
    expectSameAsOneShot(view, text);
  });
});

describe("what did not change", () => {
  test("keeps its nodes and its selection through any later text and the end", () => {
    const start = "A **first** one.\n\n- a\n- b\n\n| c |\n|---|\n| d |\n\n```\ne\n```\n\n";

    const property = fc.property(documents, chunkings, (rest, sizes) => {
      const view = show(start, { streaming: true }, UNCOLOURED);
      const nodes = [...view.root.querySelectorAll("*")];
      select(view.root.querySelector("strong"));

      for (const prefix of prefixes(rest, sizes)) view.update(start + prefix, true);
      view.update(start + rest);

      expect(nodes.filter((node) => !node.isConnected)).toEqual([]);
      expect(String(getSelection())).toBe("first");
      view.unmount();
    });
    fc.assert(property, { numRuns: 6 });
  });

  test.each([
    ["list", "li"],
    ["table", "tbody td:nth-child(2)"],
    ["fence", ".sf-code-lines"],
  ])("keeps a selection early in a growing %s", (kind, selector) => {
    const text = workloads[kind](70);
    const view = show(text.slice(0, 200), { streaming: true });
    const node = view.root.querySelector(selector).firstChild;
    getSelection().setBaseAndExtent(node, 0, node, 4);

    for (const prefix of prefixes(text, [150]).slice(1)) view.update(prefix, true);
    view.update(text);

    expect(String(getSelection())).toBe(node.textContent.slice(0, 4));
    expect(node.isConnected).toBe(true);
  });

  test.each(Object.entries(longBlocks))("keeps its nodes to the end of %s", async (_, make) => {
    const text = make(60);
    const view = show(text.slice(0, 2000), { streaming: true }, UNCOLOURED);
    await act(() => vi.dynamicImportSettled());
    view.update(text.slice(0, 2400), true);
    const nodes = [...view.root.querySelectorAll("strong, .sf-code-lines")];

    for (const added of prefixes(text.slice(2400), [300]))
      view.update(text.slice(0, 2400) + added, true);
    view.update(text);

    expect(nodes.length).toBeGreaterThan(1);
    expect(nodes.filter((node) => !node.isConnected)).toEqual([]);
    expectSameAsOneShot(view, text);
  });

  test.each(["mixed", "table", "list"])("is not rendered again in a long %s", (kind) => {
    let renders = 0;
    const counted = (tag) =>
      function Counted({ children }) {
        renders++;
        return createElement(tag, null, children);
      };
    const components = Object.fromEntries(
      ["p", "li", "td", "strong"].map((tag) => [tag, counted(tag)]),
    );

    function mostRenders(size) {
      const text = workloads[kind](size);
      const view = show(text.slice(0, -400), { streaming: true }, { options: { components } });
      const counts = prefixes(text.slice(-400), [20]).map((added) => {
        renders = 0;
        view.update(text.slice(0, -400) + added, true);
        return renders;
      });
      view.unmount();
      return Math.max(...counts);
    }

    // Strict mode renders twice. A group of table rows renders its first row with the live one.
    expect(mostRenders(kind === "mixed" ? 20 : 300)).toSatisfy((most) => most > 0 && most <= 40);
  });
});
