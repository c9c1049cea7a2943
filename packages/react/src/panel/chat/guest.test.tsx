import { render, screen } from "@testing-library/react";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cdp, page, userEvent } from "vitest/browser";
import { AgentChat } from "../../index.ts";
import { waitingEvents } from "../../testing/sample-run.ts";
import {
  end,
  finish,
  frames,
  naturally,
  part,
  say,
  start,
  turnOf,
  user,
} from "../../testing/page.tsx";

const input = () => screen.getByRole("textbox", { name: "Message" });
const type = (keys) => naturally(() => userEvent.type(input(), keys));

const panel = (props, above = 0) => (
  <>
    <input aria-label="Search" />
    <button type="button">New chat</button>
    <div style={{ height: 600, marginTop: above }}>
      <AgentChat sessionId="a" turns={[]} onSend={() => {}} {...props} />
    </div>
  </>
);

describe("the composer's focus", () => {
  test("is taken in each new session, but not from a field", () => {
    const view = render(panel());
    expect(input()).toHaveFocus();

    screen.getByRole("button", { name: "New chat" }).focus();
    view.rerender(panel({ sessionId: "b" }));
    expect(input()).toHaveFocus();

    screen.getByRole("textbox", { name: "Search" }).focus();
    view.rerender(panel({ sessionId: "c" }));
    expect(screen.getByRole("textbox", { name: "Search" })).toHaveFocus();
  });

  test.each([
    ["in a session that has turns", { turns: [turnOf(say("x"), finish())] }, 0],
    ["out of view", {}, 2000],
    ["if the host says so", { autoFocus: false }, 0],
  ])("is not taken %s", (_, props, above) => {
    render(panel(props, above));
    expect([document.activeElement, window.scrollY]).toEqual([document.body, 0]);
  });
});

describe("on a touch screen", () => {
  async function onPhone() {
    await cdp().send("Emulation.setTouchEmulationEnabled", { enabled: true });
    await page.viewport(340, 800);
    onTestFinished(async () => {
      await cdp().send("Emulation.setTouchEmulationEnabled", { enabled: false });
      await page.viewport(1000, 800);
    });
    await expect.poll(() => matchMedia("(pointer: coarse)").matches).toBe(true);
  }

  test("the keyboard stays shut, Enter makes a new line, and Ctrl+Enter sends", async () => {
    await onPhone();
    const onSend = vi.fn();
    render(panel({ onSend }));
    expect(input()).not.toHaveFocus();

    await type("a{Enter}b");
    expect(onSend).not.toHaveBeenCalled();
    await type("{Control>}{Enter}{/Control}");
    expect(onSend).toHaveBeenCalledExactlyOnceWith({ text: "a\nb", files: [] });
  });

  test("a long status does not run under the buttons", async () => {
    await onPhone();
    render(panel({ turns: [turnOf(...waitingEvents)], onStop() {}, attachments: {} }));
    await type("x");

    const word = screen.getByText("Waiting for approval").getBoundingClientRect();
    const queue = screen.getByRole("button", { name: "Queue message" }).getBoundingClientRect();
    expect(word.right).toBeLessThan(queue.left);
  });

  test("Copy stays inside a code block of one line", async () => {
    await onPhone();
    render(panel({ turns: [turnOf(say("```\nls\n```"), finish())] }));
    const copy = part("answer").querySelector("button");
    const [inner, outer] = [copy, copy.parentElement].map((each) => each.getBoundingClientRect());
    expect(inner.bottom).toBeLessThan(outer.bottom);
  });

  test("each control is 44 px square, and a step of the strip at least 24 px wide", async () => {
    await onPhone();
    const edit = { file_path: "a.ts", old_string: "a", new_string: "b" };
    const steps = Array.from({ length: 30 }, (_, n) => [
      say(`x${n}`),
      start(`c${n}`, { name: "Edit", input: edit }),
      end(`c${n}`),
    ]);
    const long = turnOf(user("Go"), ...steps.flat(), say("x", "```js\na\n```"), finish());
    const turns = [{ ...long, id: "long", version: { index: 1, count: 3 } }, turnOf(waitingEvents)];
    const handlers = {
      onApproval() {},
      onVersionChange() {},
      onRetry() {},
      onEdit() {},
      onStop() {},
    };
    render(panel({ turns, attachments: {}, findOpen: true, ...handlers }));

    await type("Next{Control>}{Enter}{/Control}");
    await expect
      .poll(() => ["versions", "queued", "changes", "find"].every((name) => part(name)))
      .toBe(true);
    const strip = await screen.findByRole("toolbar", {}, { timeout: 20_000 });
    await frames();

    const small = [...part("chat").querySelectorAll("button")].filter((button) => {
      const { offsetWidth, offsetHeight } = button;
      return offsetHeight < 44 || offsetWidth < (strip.contains(button) ? 24 : 44);
    });
    expect(small.map(({ outerHTML }) => outerHTML)).toEqual([]);
    expect(strip.scrollWidth).toBe(strip.clientWidth);
  });
});
