import { render, screen, waitFor } from "@testing-library/react";
import { afterEach, describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { CodeBlock } from "./code-block.tsx";
import { CopyButton } from "./copy-button.tsx";
import { highlight } from "./highlight.tsx";
import { inKit, select } from "./testing/show.tsx";

const mount = (ui, context?) => render(ui, { wrapper: inKit(context) });
const coloured = (container) =>
  waitFor(() => expect(container.querySelector(".sf-code-keyword")).not.toBeNull(), {
    timeout: 10_000,
  });

afterEach(() => vi.restoreAllMocks());

describe("a code block", () => {
  const code = 'const a = `x\n${1}`; /* one\ntwo */\n\n\tlet b = "<b>";';

  test("shows its code at once, and colours it later without changing the text", async () => {
    const { container } = mount(<CodeBlock code={code} language="js" />);
    expect(container.textContent).toBe(code);
    expect(container.querySelector(".sf-code-keyword")).toBeNull();

    await coloured(container);
    expect(container.textContent).toBe(code);
    expect(getComputedStyle(container.querySelector(".sf-code"), "::before").content).toBe('"js"');
  });

  test("takes its colours from variables", async () => {
    const { container } = mount(<CodeBlock code={code} language="js" />);
    container.style.setProperty("--sf-code-keyword", "rgb(1, 2, 3)");

    await coloured(container);
    expect(screen.getByText("const")).toHaveStyle({ color: "rgb(1, 2, 3)" });
  });

  test("never shows old code while new colours are on their way", async () => {
    const { container, rerender } = mount(<CodeBlock code="const a" language="ts" />);
    await coloured(container);

    for (const next of ["const ab\nlet", "other"]) {
      rerender(<CodeBlock code={next} language="ts" />);
      expect(container.textContent).toBe(next);
    }
  });

  test("is not coloured under a selection, nor when the host says not to", async () => {
    const selected = mount(<CodeBlock code={code} language="js" />).container;
    select(selected.querySelector("code"));
    const off = mount(<CodeBlock code={code} language="js" />, {
      options: { highlight: false },
    }).container;

    await coloured(mount(<CodeBlock code={code} language="js" />).container);
    expect(selected.querySelector(".sf-code-keyword")).toBeNull();

    getSelection().removeAllRanges();
    await coloured(selected);
    expect(off.querySelector(".sf-code-keyword")).toBeNull();
  });

  test("colours only the start of huge code, and nothing of an unknown language", () => {
    expect(highlight(Array(10_000).fill("let a = 1\n"), "js")).toHaveLength(2000);
    expect(highlight(["let a\n", "a".repeat(5000)], "js")).toHaveLength(1);
    expect(highlight(["let a"], "no-such-language")).toEqual([]);
    expect(highlight(["let a"], "constructor")).toEqual([]);
  });

  test("gives exactly its lines to a selection, however long it is", () => {
    const long = Array.from({ length: 100 }, (_, line) => (line % 4 === 3 ? "" : `  ${line}`))
      .join("\n")
      .trim();
    select(mount(<CodeBlock code={long} />).container.querySelector("code"));
    expect(String(getSelection())).toBe(long);
  });

  test("wraps when asked to", () => {
    mount(<CodeBlock code={"x".repeat(900)} wrap />);
    const scroller = screen.getByRole("group", { name: "Code" });
    expect(scroller.scrollWidth).toBe(scroller.clientWidth);
  });

  test.each([undefined, "text"])("has no code under Copy (language: %s)", (language) => {
    const { container } = mount(<CodeBlock code={"x".repeat(900)} language={language} />);
    const button = screen.getByRole("button").getBoundingClientRect();
    const [scroller, text] = [...container.querySelectorAll("pre, code")].map((one) =>
      one.getBoundingClientRect(),
    );
    expect(Math.max(text.top - button.bottom, button.left - scroller.right)).toBeGreaterThan(-0.1);
  });

  test("copies its code", async () => {
    const write = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
    mount(<CodeBlock code={code} />);
    await userEvent.click(screen.getByRole("button", { name: "Copy code" }));

    expect(await screen.findByRole("button", { name: "Copied" })).toBeVisible();
    expect(write).toHaveBeenCalledExactlyOnceWith(code);
  });
});

describe("a copy button", () => {
  test("makes its text only when pressed, and passes it on unchanged", async () => {
    const write = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
    const text = vi.fn(() => "**a**\r\n  b\n");
    mount(<CopyButton text={text} label="Copy answer" />);
    expect(text).not.toHaveBeenCalled();

    await userEvent.click(screen.getByRole("button", { name: "Copy answer" }));
    expect(write).toHaveBeenCalledExactlyOnceWith("**a**\r\n  b\n");
  });

  test("copies on a page that has no clipboard object, as over plain HTTP", async () => {
    vi.spyOn(navigator, "clipboard", "get").mockReturnValue(undefined);
    mount(<CopyButton text={"a\n  b"} />);
    mount(<textarea aria-label="Paste here" />);

    await userEvent.click(screen.getByRole("button", { name: "Copy" }));
    expect(await screen.findByRole("button", { name: "Copied" })).toHaveFocus();

    await userEvent.click(screen.getByRole("textbox"));
    await userEvent.paste();
    expect(screen.getByRole("textbox")).toHaveValue("a\n  b");
  });

  test.each([
    [
      "refuses",
      () => vi.spyOn(navigator.clipboard, "writeText").mockRejectedValue(new Error("No")),
    ],
    [
      "has no clipboard and refuses the copy command",
      () => {
        vi.spyOn(navigator, "clipboard", "get").mockReturnValue(undefined);
        vi.spyOn(document, "execCommand").mockReturnValue(false);
      },
    ],
  ])("says so when the browser %s", async (_, breakClipboard) => {
    breakClipboard();
    mount(<CopyButton text="a" />);
    await userEvent.click(screen.getByRole("button", { name: "Copy" }));

    expect(await screen.findByRole("button", { name: "Could not copy" })).toBeVisible();
  });
});
