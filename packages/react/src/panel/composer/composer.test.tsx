import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import { StrictMode, useState } from "react";
import { describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Composer } from "./composer.tsx";
import { VimInput } from "./stories/vim-input.tsx";

const input = () => screen.getByRole("textbox");
const options = () => screen.queryAllByRole("option").map(({ textContent }) => textContent.trim());

function type(keys) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  return userEvent.keyboard(keys);
}

function mount(props = {}, Subject = Composer) {
  const onSend = vi.fn();
  const page = (more) => (
    <StrictMode>
      <div style={{ paddingTop: 200 }}>
        <Subject onSend={onSend} {...props} {...more} />
      </div>
    </StrictMode>
  );
  const view = render(page());
  fireEvent.focusIn(input());
  input().focus();
  return { onSend, update: (more) => view.rerender(page(more)) };
}

function transfer(name, files) {
  const data = new DataTransfer();
  for (const file of files) data.items.add(file);
  const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  fireEvent(input(), name === "paste" ? new ClipboardEvent(name, init) : new DragEvent(name, init));
}

describe("sending", () => {
  test("the input grows, and Enter sends its text exactly as written", async () => {
    const { onSend } = mount();
    const height = input().offsetHeight;
    await type(" {Enter}a{Shift>}{Enter}{/Shift}  b {Shift>}{Enter}{/Shift}");
    expect(input().offsetHeight).toBeGreaterThan(height * 2);

    await type("{Enter}");
    expect(onSend.mock.calls).toEqual([[{ text: " a\n  b \n", files: [] }]]);
    expect([input().value, input().offsetHeight]).toEqual(["", height]);
  });

  test("the Enter of an input method never sends", async () => {
    const { onSend } = mount();
    await type("a");
    fireEvent.keyDown(input(), { key: "Enter", isComposing: true });
    fireEvent.keyDown(input(), { key: "Enter", keyCode: 229 });
    expect(onSend).not.toHaveBeenCalled();
  });

  test("while the agent is busy the button stops, and leaves the draft", async () => {
    const onStop = vi.fn();
    const { onSend } = mount({ status: "thinking", onStop });
    await type("a");
    await userEvent.click(screen.getByRole("button", { name: "Stop" }));
    expect([onSend.mock.calls.length, onStop.mock.calls.length, input().value]).toEqual([
      0,
      1,
      "a",
    ]);
  });

  test("a late failure returns the text and files to their own session, ahead of newer text", async () => {
    let fail;
    const onSend = () => new Promise((_resolve, reject) => (fail = reject));
    const { update } = mount({ sessionId: "a", attachments: {}, onSend });
    transfer("drop", [new File(["x"], "cart.csv")]);
    await type("first{Enter}second");

    update({ sessionId: "b" });
    fail(new Error("Offline."));
    await type("other");
    expect([input().value, screen.queryByRole("alert")]).toEqual(["other", null]);

    update({ sessionId: "a" });
    await waitFor(() => expect(input()).toHaveValue("first\n\nsecond"));
    expect(screen.getByRole("alert")).toHaveTextContent("Not sent. Offline.");
    expect(screen.getByText("cart.csv")).toBeVisible();
  });
});

test("pasted and dropped files are held to the limits, and each refusal says why", async () => {
  const { onSend } = mount({ attachments: { accept: ".csv, image/*", maxFiles: 2, maxBytes: 3 } });
  const picture = new File(["a"], "a.png", { type: "image/png" });
  transfer("paste", [picture]);
  transfer(
    "drop",
    [
      ["a", "b.exe"],
      ["long", "c.csv"],
      ["a", "d.CSV"],
      ["a", "e.csv"],
    ].map(([text, name]) => new File([text], name)),
  );

  expect((await screen.findByRole("alert")).textContent.split("\n")).toEqual([
    "b.exe was not attached: only .csv, image/* can be.",
    "c.csv was not attached: it is over 3 bytes.",
    "e.csv was not attached: the limit is 2 files.",
  ]);
  await userEvent.click(screen.getByRole("button", { name: "Remove d.CSV" }));
  await type("{Enter}");
  expect(onSend.mock.calls[0][0].files.map(({ name }) => name)).toEqual(["a.png"]);
});

describe("completion", () => {
  test("commands are a combobox, and a local one runs instead of being sent", async () => {
    const commands = [{ name: "review" }, { name: "echo", run: (argument) => `Got ${argument}` }];
    const { onSend } = mount({ commands });
    await type("/{ArrowUp}");
    expect(screen.getByRole("combobox")).toHaveAttribute("aria-expanded", "true");
    expect(
      document.getElementById(input().getAttribute("aria-activedescendant")),
    ).toHaveTextContent("/echo");

    await type("{Tab}hi{Enter}");
    await screen.findByText("Got hi");
    await type("/review{Enter}a /");
    expect(onSend.mock.calls).toEqual([[{ text: "/review", files: [] }]]);
    expect(options()).toEqual([]);
  });

  test("a slow answer to an old query is dropped, and a pick lands at the caret", async () => {
    const asked = new Map();
    const mention = (query, { signal }) =>
      new Promise((resolve) => asked.set(query, { resolve, signal }));
    mount({ completions: { mention } });
    await type("me@x  end{ArrowLeft>4/}@ab");

    asked.get("ab").resolve([{ value: "abc" }]);
    asked.get("a").resolve([{ value: "abandoned" }]);
    await waitFor(() => expect(options()).toEqual(["@abc"]));
    expect([asked.get("a").signal.aborted, asked.has("x")]).toEqual([true, false]);

    await userEvent.click(screen.getByRole("option"));
    await type("!");
    expect(input()).toHaveValue("me@x @abc !end");
  });

  test("Escape closes the list, and a source that fails says so", async () => {
    mount({
      completions: { mention: (query) => (query ? Promise.reject(new Error()) : [{ value: "a" }]) },
    });
    await type("@");
    await screen.findByRole("option");
    await type("{Escape}");
    expect(options()).toEqual([]);

    await type("b");
    expect(await screen.findByRole("alert")).toHaveTextContent("Suggestions could not be loaded.");
  });
});

test("a host whose frames lag behind loses no key and never moves the caret", async () => {
  const frames = [];
  let show;
  function Remote(props) {
    const [prompt, setPrompt] = useState({ text: "" });
    show = setPrompt;
    return <Composer {...props} prompt={prompt} onPromptChange={(next) => frames.push(next)} />;
  }
  mount({}, Remote);

  await type("ac{ArrowLeft}");
  show(frames[0]);
  await type("b");
  expect([input().value, input().selectionStart]).toEqual(["abc", 2]);

  show({ text: "the\nhost's", cursor: { line: 1, column: 2 } });
  await waitFor(() => expect([input().value, input().selectionStart]).toEqual(["the\nhost's", 6]));
});

test("CodeMirror can be the input, and feeds the badge", async () => {
  const { onSend } = mount({ Input: VimInput, commands: [{ name: "review" }] });
  const expectMode = (mode) =>
    waitFor(() => expect(document.querySelector("[data-sf=mode]").dataset.mode).toBe(mode));

  for (const [keys, mode] of [
    ["i/r{Tab}one two", "insert"],
    ["{Escape}b", "normal"],
    ["d", "operator-pending"],
    ["wv", "visual"],
    ["{Escape}R", "replace"],
    ["{Escape}:", "command"],
    ["{Escape}/", "search"],
    ["{Escape}{Enter}", "normal"],
  ]) {
    await type(keys);
    await expectMode(mode);
  }
  expect(onSend.mock.calls).toEqual([[{ text: "/review one ", files: [] }]]);
});
