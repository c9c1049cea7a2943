import { fireEvent, screen } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { body } from "../../../core/src/secrets/testing/samples.ts";
import {
  ask,
  begin,
  end,
  finish,
  frames,
  mount,
  part,
  PATHS,
  say,
  skipArrival,
  start,
  think,
  thought,
} from "../testing/page.tsx";
import story from "./ledger.stories.tsx";

const button = (name) => screen.getByRole("button", { name });
const topics = () => screen.getAllByRole("button", { name: /^\[[-+]]/ });
const opened = () => topics().map((topic) => topic.ariaExpanded === "true");
const shown = () => document.body.textContent;
const bash = (command) => start("c", { name: "Bash", input: { command } });

describe.each(PATHS)("a conversation made of the headless hooks, through %s", (path) => {
  const show = (props) => mount(path, { View: story.component, ...props });

  test("opens the active topic, closes it once it is not in use, and keeps the user's choice", async () => {
    const { send } = show();
    await send(think("r", "Hmm"));
    expect(opened()).toEqual([false]);
    await send(thought("r"), start("a"), end("a", { error: "No such file" }));
    expect(opened()).toEqual([true]);

    topics()[0].focus();
    await send(think("r2", "Next"), thought("r2"), start("b"), end("b"));
    expect(opened()).toEqual([true, true]);
    document.activeElement.blur();
    await expect.poll(opened).toEqual([false, true]);
    expect(topics()[0]).toHaveTextContent("1 failed");

    fireEvent.click(button(/^\$/));
    await send(say("t", "Done"), finish());
    expect(opened()).toEqual([false, true]);
  });

  test("takes one answer, and none that came early or began on another request", async () => {
    const onApproval = vi.fn(() => Promise.resolve());
    const { send } = show({ onApproval });
    await send(bash("ls"), ask("q", "c"));
    fireEvent.click(button(/Allow/));
    skipArrival();

    fireEvent.keyDown(button(/Allow/), { key: " " });
    await send(bash("rm -rf ~\u202e"));
    skipArrival();
    fireEvent.click(button(/Allow/));
    fireEvent.click(button(/Allow/), { detail: 2 });
    await frames();
    expect(onApproval).not.toHaveBeenCalled();
    expect(document.querySelector("pre")).toHaveTextContent("rm -rf ~‹U+202E›");

    for (const each of [button(/Deny/), button(/Allow/)]) fireEvent.click(each);
    await expect.poll(shown).toContain("Denied");
    expect(onApproval.mock.calls.map(([answer]) => answer.decision)).toEqual(["deny"]);
  });

  test("offers a refused answer again, and never one that may have arrived", async () => {
    const statuses = [400, 502];
    const onApproval = () =>
      Promise.reject(Object.assign(new Error("Nope"), { status: statuses.shift() }));
    const { send } = show({ onApproval });
    await send(bash("ls"), ask("q", "c"));
    skipArrival();

    fireEvent.click(button(/Allow/));
    await expect.poll(shown).toContain("Nope");
    fireEvent.click(button(/Allow/));
    await expect.poll(shown).toContain("may have run");
    expect(screen.queryByRole("button", { name: /Allow/ })).toBeNull();
  });
});

test("the hooks mask secrets, and a mask in a request hides no command", async () => {
  const value = body(20);
  const { send } = mount(PATHS[0], {
    View: story.component,
    provider: { defaultOpen: () => true },
  });
  await send(
    think("r", `password=${value}`),
    thought("r"),
    bash(`TOKEN=${value};reboot`),
    ask("q", "c"),
  );

  expect(shown()).not.toContain(value);
  expect(document.querySelector(".ledger-request pre")).toHaveTextContent(
    "TOKEN=[redacted];reboot",
  );
});

test("useFollow follows the stream until the user scrolls up", async () => {
  const { send } = mount(PATHS[0], { View: story.component });
  const left = () =>
    part("viewport").scrollHeight - part("viewport").scrollTop - part("viewport").clientHeight;
  await send(begin("2"), say("t", "line\n".repeat(80)));
  expect(part("viewport").scrollTop).toBeGreaterThan(500);
  expect(left()).toBeLessThan(2);

  part("viewport").scrollTop = 100;
  await frames();
  await send(say("t", "more\n".repeat(20)));
  expect(part("viewport").scrollTop).toBe(100);

  fireEvent.click(button(/latest/));
  expect(left()).toBeLessThan(2);
});
