import { act, screen } from "@testing-library/react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import rehypeKatex from "rehype-katex";
import remarkMath from "remark-math";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Markdown } from "./markdown.tsx";
import { prefixes } from "./testing/documents.ts";
import { select, show } from "./testing/show.tsx";
import { workloads } from "./testing/workloads.ts";

const texts = (root, selector) =>
  [...root.querySelectorAll(selector)].map((one) => one.textContent);

describe("ordinary text", () => {
  test.each([
    ["area = w*h", "area = w*h"],
    ["**$12 now**, $30 later", "$12 now, $30 later"],
    ["about ~5 to ~10 ms", "about ~5 to ~10 ms"],
    ["from 3~5 to 7~9", "from 3~5 to 7~9"],
  ])("keeps every character of %s", (text, shown) => {
    expect(show(text).root.textContent).toBe(shown);
  });

  test("is bold next to CJK punctuation", () => {
    expect(texts(show("**结果：**全部通过").root, "strong")).toEqual(["结果："]);
  });

  test("has GFM's tables, tasks, strikethrough and bare links", () => {
    const { root } = show("| a |\n|--:|\n| 1 |\n\n- [x] ~~old~~ www.a.test");

    expect(screen.getByRole("cell", { name: "1" })).toHaveStyle({ textAlign: "right" });
    expect(screen.getByRole("checkbox", { name: "Task" })).toBeChecked();
    expect(texts(root, "del")).toEqual(["old"]);
    expect(screen.getByRole("link")).toHaveAttribute("href", "http://www.a.test");
  });

  test("has no text but the message's own", () => {
    const { root } = show("# One\n\n```js\nlet a;\n```\n\n- two\n- three");
    expect(root.textContent).toBe("One\nlet a;\ntwo\nthree");
  });

  test("takes each paragraph's direction from its text, and keeps code left to right", () => {
    const { root } = show("שלום\n\nHello\n\n> שלום\n> ```\n> a\n> ```");
    const directions = [...root.querySelectorAll("p, pre")].map(
      (one) => getComputedStyle(one).direction,
    );
    expect(directions).toEqual(["rtl", "ltr", "rtl", "ltr"]);
  });

  test.each(["`npm test`", "**`a`** `b`", "https://a.test/x"])(
    "is right to left in Hebrew and Arabic that start with %s",
    (start) => {
      const { root } = show(`${start} שלום\n\n- ${start} مرحبا\n\n# ${start} Hello`);
      const directions = [...root.children].map((one) => getComputedStyle(one).direction);
      expect(directions).toEqual(["rtl", "rtl", "ltr"]);
    },
  );

  test.each(["שלום `f()` עולם", "Say שלום `12 + 3` now", "𞤀𞤣𞤤𞤢𞤥 `f()`"])(
    "keeps the order of the code in %s",
    (text) => {
      const code = show(text).root.querySelector("code").firstChild;
      const lefts = Array.from(code.data, (_, at) => {
        const range = new Range();
        range.setStart(code, at);
        range.setEnd(code, at + 1);
        return range.getBoundingClientRect().left;
      });
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
    },
  );

  test("gives exactly its lines to a selection, however many a paragraph has", () => {
    const text = Array.from({ length: 60 }, (_, line) => `Line ${line}`).join("\n");
    select(show(text).root.querySelector("p"));
    expect(String(getSelection()).trimEnd()).toBe(text);
  });

  test("scrolls wide code and tables by themselves, from the keyboard too", () => {
    const wide = "x".repeat(400);
    const { root } = show(`\`\`\`\n${wide}\n\`\`\`\n\n| a |\n|---|\n| ${wide} |\n\n${wide}`);

    for (const name of ["Code", "Table"]) {
      const scroller = screen.getByRole("group", { name });
      expect(scroller.scrollWidth).toBeGreaterThan(scroller.clientWidth);
      expect(scroller.tabIndex).toBe(0);
    }
    expect(root.scrollWidth).toBe(root.clientWidth);
  });

  test("lines up the columns of a long table", () => {
    const { root } = show(workloads.table(120));
    const lefts = [...root.querySelectorAll("tr > :last-child")].map((cell) =>
      Math.round(cell.getBoundingClientRect().left),
    );

    expect(lefts).toHaveLength(121);
    expect(new Set(lefts).size).toBe(1);
  });
});

describe("a user's message", () => {
  test.each([
    "one\ntwo",
    "def f():\n    # why\n    return 1",
    "  first\n\tsecond",
    "    four spaces\n      and six",
  ])("keeps the line breaks and indentation of %j", (text) => {
    const { root } = show(text, { plain: true });
    expect(root.innerText).toBe(text);
  });

  test("keeps them after a blank line, a hard break, in emphasis and in a list", () => {
    const { root } = show("a\n\n    b\n\nc  \n  **d\n   e**\n- f\n    g", { plain: true });
    expect(texts(root, "p, li")).toEqual(["a", "    b", "c\n  d\n   e", "f\n  g"]);
    expect(root.querySelector("li").innerText).toBe("f\n  g");
  });

  test("is still Markdown", () => {
    const { root } = show("**Fix** this:\n```\n  a\n```", { plain: true });
    expect(texts(root, "strong, pre")).toEqual(["Fix", "  a"]);
  });
});

describe("footnotes", () => {
  test("of two messages do not share ids, and each link stays in its message", () => {
    const roots = [show("A[^1]\n\n[^1]: One").root, show("B[^1]\n\n[^1]: Two").root];
    const ids = [...document.querySelectorAll(".sf-markdown [id]")].map(({ id }) => id);
    expect(new Set(ids).size).toBe(4);

    for (const root of roots) {
      for (const link of root.querySelectorAll("a")) {
        expect(root).toContainElement(document.getElementById(link.getAttribute("href").slice(1)));
      }
    }
  });

  test("are reached by a click, and left by one, with no change to the page's address", async () => {
    const { root } = show(`A[^é]\n\n${"Text\n\n".repeat(80)}[^é]: One`);
    const { href } = location;
    const [citation, back] = root.querySelectorAll("a");

    await userEvent.click(citation);
    expect(root.querySelector("li")).toHaveFocus();
    expect(back.getBoundingClientRect().top).toBeLessThan(innerHeight);

    await userEvent.click(back);
    expect(citation).toHaveFocus();
    expect(location.href).toBe(href);
  });

  test("are numbered in the order they are cited, before the stream ends", () => {
    const text = "A[^x]\n\nB[^y]\n\n[^y]: Why\n\n[^x]: Ex\n\nMore text";
    const view = show("", { streaming: true });
    for (const prefix of prefixes(text, [3])) view.update(prefix, true);

    expect(texts(view.root, "p:has(sup)")).toEqual(["A1", "B2"]);
    expect(screen.getByRole("group", { name: "Footnotes" })).toHaveTextContent(/Ex.*Why/);
  });
});

describe("a host", () => {
  const math = { options: { remarkPlugins: [remarkMath], rehypePlugins: [rehypeKatex] } };

  test("can add math, whose blocks may hold blank lines while they stream", () => {
    const view = show("", { streaming: true }, math);
    const text = "Let $x^2$ be\n\n$$\na\n\n+ b\n$$\n\nDone now";
    for (const prefix of prefixes(text, [2])) view.update(prefix, true);
    expect(texts(view.root, "annotation")).toEqual(["x^2", "a\n\n+ b"]);

    view.update(text);
    expect(view.root.innerHTML).toBe(show(text, {}, math).root.innerHTML);
  });

  test("can draw one language, is told when its code is whole, and keeps the other blocks", () => {
    const mermaid = ({ code, streaming, Default }) =>
      streaming ? <Default code={code} /> : <figure>{code}</figure>;
    const text = "```js\na\n```\n\n```constructor\nb\n```\n\n```Mermaid\nc";
    const view = show(text, { streaming: true }, { options: { fences: { mermaid } } });
    expect(texts(view.root, ".sf-code")).toEqual(["a", "b", "c"]);

    view.update(`${text}\n\`\`\`\n\nNext`, true);
    expect(texts(view.root, ".sf-code")).toEqual(["a", "b"]);
    expect(texts(view.root, "figure")).toEqual(["c"]);
  });

  test("whose drawing of a fence throws gets the built-in block, and the rest as it was", () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    const mermaid = () => {
      throw new Error("Not a diagram");
    };
    const { root } = show("**a**\n```mermaid\nb\n```", {}, { options: { fences: { mermaid } } });
    expect(texts(root, "strong, .sf-code")).toEqual(["a", "b"]);
  });

  test("has what its remark plugins make sanitised", () => {
    const careless = () => (tree) => {
      tree.children[0].data = { hName: "iframe", hProperties: { srcDoc: "x" } };
      tree.children[1].data = { hProperties: { onClick: "alert(1)", style: "position:fixed" } };
    };
    const { root } = show("one\n\ntwo", {}, { options: { remarkPlugins: [careless] } });
    expect(root.innerHTML).toBe('<p dir="auto">one</p>\n<p dir="auto">two</p>');
  });

  test("can give a table a caption, and loses no row of it while it streams", () => {
    const captions = () => (tree) => {
      const caption = { type: "element", tagName: "caption", properties: {}, children: [] };
      caption.children.push({ type: "text", value: "Files" });
      tree.children.find(({ tagName }) => tagName === "table")?.children.unshift(caption);
    };
    const view = show("", { streaming: true }, { options: { rehypePlugins: [captions] } });
    for (const prefix of prefixes(workloads.table(4), [20])) view.update(prefix, true);

    expect(texts(view.root, "caption, td:first-child")).toEqual(["Files", "0", "1", "2", "3"]);
  });

  test("can replace an element, and is given only safe links", () => {
    const a = ({ href, children }) => <u title={href}>{children}</u>;
    const { root } = show(
      "[a](https://a.test) [b](javascript:x)",
      {},
      { options: { components: { a } } },
    );
    expect([...root.querySelectorAll("u")].map(({ title }) => title)).toEqual(["https://a.test"]);
  });

  test("can replace the renderer, and build on ours", () => {
    const renderer = ({ text }) => <Markdown text={text.toUpperCase()} />;
    expect(texts(show("**hi**", {}, { renderer }).root, "strong")).toEqual(["HI"]);
  });

  test("whose plugin throws gets plain text, until the text changes", () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    const fragile = () => (_, file) => {
      if (String(file).endsWith("!")) throw new Error("Broken plugin");
    };

    const view = show("**a**!", {}, { options: { remarkPlugins: [fragile] } });
    expect(view.root.textContent).toBe("**a**!");

    view.update("**a**! b");
    expect(view.root.textContent).toBe("a! b");
  });
});

test.each([false, true])("hydrates what the server rendered (streaming: %s)", async (streaming) => {
  const app = (
    <Markdown text={`A[^1]\n\n[^1]: Note\n\n${workloads.mixed(2)}**bo`} streaming={streaming} />
  );
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(app);
  const heading = container.querySelector("h2");
  const errors = vi.spyOn(console, "error");

  const root = await act(async () => hydrateRoot(container, app, { onRecoverableError: errors }));
  onTestFinished(() => {
    act(() => root.unmount());
    container.remove();
    vi.restoreAllMocks();
  });

  expect(heading).toHaveTextContent("Part 0");
  expect(heading).toBeInTheDocument();
  expect(errors).not.toHaveBeenCalled();
});
