import { render, screen } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, ActivityProvider } from "../../index.ts";
import {
  ask,
  begin,
  end,
  finish,
  frames,
  mount,
  naturally,
  part,
  parts,
  PATHS,
  run,
  say,
  script,
  start,
  states,
  texts,
  think,
  thought,
  toggle,
  trigger,
} from "../../testing/page.tsx";

const order = () =>
  [...document.querySelectorAll("[data-sf]")]
    .map(({ dataset }) => dataset.sf)
    .filter((name) => /^(topic|answer|approval|notice|tool|reasoning)$/.test(name));

describe.each(PATHS)("through %s", (path) => {
  test("a topic goes from Thinking, closed, to Thought, open, to its name, and closes when text begins", async () => {
    let name;
    const nameTopic = vi.fn(() => new Promise((resolve) => (name = resolve)));
    const { send } = mount(path, { storeOptions: { nameTopic } });
    const seen = () => [texts("topic-name")[0], states("topic")[0]];

    await send(think("r"));
    expect(seen()).toEqual(["Thinking", "closed"]);

    await send(start("a"), end("a"));
    expect(seen()).toEqual(["Thought", "open"]);
    expect([...states("reasoning"), ...states("tool")]).toEqual(["closed", "closed"]);
    expect(trigger(part("reasoning"))).toHaveTextContent("Reasoning details");
    expect(part("tool", part("reasoning"))).toBeUndefined();

    const row = part("tool");
    name("Reading the cart");
    await frames();
    expect(seen()).toEqual(["Reading the cart", "open"]);
    expect(part("tool")).toBe(row);

    await send(say("x"));
    expect(seen()).toEqual(["Reading the cart", "closed"]);
    await toggle(part("topic"));
    expect(order()).toEqual(["topic", "reasoning", "tool", "answer"]);
    expect(nameTopic).toHaveBeenCalledOnce();
  });

  test("tools without reasoning are Working, and a turn that fails leaves its last topic open", async () => {
    const { send } = mount(path);
    await send(script("T1 R1 T2"), finish("error", "Overloaded"));

    expect([texts("topic-name"), states("topic")]).toEqual([
      ["Working", "Thought"],
      ["closed", "open"],
    ]);
    expect(texts("notice")).toEqual(["ErrorOverloaded"]);
  });

  test("a second part of reasoning is a new paragraph, and does not close the topic", async () => {
    const { send } = mount(path);
    await send(script("R1"), think("R2", "And then."));
    expect([texts("topic-name"), states("topic")]).toEqual([["Thought"], ["open"]]);

    await toggle(part("reasoning"));
    expect([...part("reasoning").querySelectorAll("p")].map((p) => p.textContent)).toEqual([
      "thinking R1",
      "And then.",
    ]);
  });

  test("a topic moves below its commentary with its state, and both keep their nodes", async () => {
    const { send } = mount(path);
    await send(script("R1 x1"));
    const [topic, text] = [part("topic"), part("answer")];
    await toggle(topic);
    await send(script("T1 x2"));

    expect(order()).toEqual(["answer", "topic", "reasoning", "tool", "answer"]);
    expect(part("topic")).toBe(topic);
    expect(part("answer")).toBe(text);
  });

  test("the final answer is marked on the node that streamed", async () => {
    const { send } = mount(path);
    await send(script("x1 T1 x2"));
    const [commentary, answer] = parts("answer");
    expect(answer).not.toHaveAttribute("data-final");

    await send(end("T1"), finish());
    expect(answer).toHaveAttribute("data-final");
    expect(commentary).not.toHaveAttribute("data-final");
  });

  test("the text of an opened Thinking streams, and stays when the reasoning completes", async () => {
    const { send } = mount(path);
    await send(think("r", "First "));
    await toggle(part("topic"));
    await send(think("r", "then more. "));
    const text = screen.getByText("First then more.");

    await send(thought("r"), start("a"), say("x"), finish());
    expect(text).toBeVisible();
  });

  test("a choice survives deltas, the end of the turn, unmounting and a session switch", async () => {
    const { send, setProps } = mount(path);
    await send(script("R1 T1"));
    await toggle(part("topic"));
    await send(script("T2"), finish("error"));
    await setProps({ hidden: true });
    await setProps({ sessionId: "other" });
    await setProps({});
    expect(states("topic")).toEqual(["closed"]);
  });

  test("opening a row keeps its topic open", async () => {
    const { send } = mount(path);
    await send(script("R1 T1"));
    await toggle(part("tool"));
    await send(say("x"));
    expect([...states("topic"), ...states("tool")]).toEqual(["open", "open"]);
  });

  test.each([
    ["focus", () => trigger(part("tool")).focus(), () => document.activeElement.blur()],
    [
      "a selection",
      () => getSelection().selectAllChildren(part("tool")),
      () => getSelection().removeAllRanges(),
    ],
  ])("a topic with %s inside closes only after that has left", async (_, enter, leave) => {
    const { send } = mount(path);
    await send(script("R1 T1"));
    enter();
    await send(say("x"));
    expect(states("topic")).toEqual(["open"]);

    leave();
    await expect.poll(() => states("topic")).toEqual(["closed"]);
    trigger(part("topic")).focus();
    await send(say("x"));
    expect(states("topic")).toEqual(["closed"]);
  });

  test("a closed topic's header tells of its failed, waiting and running calls", async () => {
    const { send } = mount(path);
    await send(
      start("a"),
      end("a", { error: "No" }),
      start("b"),
      ask("q", "b"),
      start("c", { input: { path: "c.ts" } }),
      say("x"),
    );

    expect(states("topic")).toEqual(["closed"]);
    expect(trigger(part("topic"))).toHaveTextContent(
      "Working Reading c.ts · 1 failed · 1 waiting for approval · 1 running",
    );
    expect(part("topic").dataset.status).not.toBe("failed");
  });

  test("a running turn in which nothing happens waits for the model", async () => {
    const { send } = mount(path);
    await send(think("r", " "));
    expect(texts("turn-status")).toEqual(["Waiting for the model"]);
    await send(start("a"));
    expect(texts("turn-status")).toEqual([]);
    await send(end("a"));
    expect(texts("turn-status")).toEqual(["Waiting for the model"]);
    await send(finish());
    expect(texts("turn-status")).toEqual([]);
  });

  test("a regenerated turn has none of the old one's choices or names", async () => {
    const nameTopic = vi.fn().mockResolvedValueOnce("Old name").mockRejectedValue(new Error("No"));
    const { send } = mount(path, { storeOptions: { nameTopic } });
    await send(think("R1"));
    await send(script("T1 x1"));
    await toggle(part("topic"));
    expect([texts("topic-name"), states("topic")]).toEqual([["Old name"], ["open"]]);

    await send({ type: "turn-remove", turnId: "t" }, begin("again"), script("R1 T1 x1"));
    expect([texts("topic-name"), states("topic")]).toEqual([["Thought"], ["closed"]]);
    expect(texts("notice")).toEqual([]);
  });

  test("a subagent's steps are inside its row, and its approval outside", async () => {
    const { send } = mount(path);
    await send(
      start("task", { name: "Task" }),
      start("a", { parentId: "task" }),
      ask("q", "a", { parentId: "task" }),
    );
    expect(order()).toEqual(["topic", "tool", "approval"]);

    await toggle(part("tool"));
    expect(part("tool", part("tool")).dataset.status).toBe("awaiting-approval");
    expect(part("approval", part("topic"))).toBeUndefined();
  });
});

test("redacted reasoning is one note that does not open, and never its payload", async () => {
  const redacted = (id) => ({
    type: "reasoning",
    id,
    text: "PAYLOAD",
    streaming: false,
    redacted: true,
  });
  mount(PATHS[1], {
    history: [{ id: "t", status: "completed", items: [redacted("a"), redacted("b")] }],
  });

  expect(texts("reasoning")).toEqual(["Reasoning is not available"]);
  expect(trigger(part("reasoning"))).toBeNull();
  expect(document.body).not.toHaveTextContent("PAYLOAD");
});

describe("layouts", () => {
  test("flat keeps tools in the main flow, and names the reasoning row", async () => {
    const { send } = mount(PATHS[0], {
      provider: { layout: "flat" },
      storeOptions: { nameTopic: () => "Looking" },
    });
    await send(script("R1 T1 T2 x1"));

    expect(order()).toEqual(["reasoning", "tool", "tool", "answer"]);
    expect(part("topic-name", part("reasoning"))).toHaveTextContent("Looking");
  });

  test("steps has one section, open while the turn runs or after it fails, with the rest outside", async () => {
    const { send } = mount(PATHS[0], { provider: { layout: "steps" } });
    await send(script("R1 T1 A1 x1 R2 T2"));
    expect(order()).toEqual([
      "topic",
      "reasoning",
      "tool",
      "reasoning",
      "tool",
      "approval",
      "answer",
    ]);
    expect(trigger(part("topic"))).toHaveTextContent("Execution steps");
    expect([...states("reasoning"), ...states("tool")]).toEqual(Array(4).fill("closed"));

    await send(finish("error"), begin("2"), script("T3"), end("T3"), finish());
    expect(states("topic")).toEqual(["open", "closed"]);
    expect(part("notice", part("topic"))).toBeUndefined();
  });
});

test("a host can replace the defaults", async () => {
  const { send } = mount(PATHS[0], { provider: { defaultOpen: () => true } });
  await send(script("R1 T1 x1"));
  expect([...states("topic"), ...states("reasoning"), ...states("tool")]).toEqual([
    "open",
    "open",
    "open",
  ]);
});

test("history gets its name from its own title, and no request is made", async () => {
  const nameTopic = vi.fn();
  mount(PATHS[0], {
    history: run(think("r", "**Checking totals**\n\nSo"), finish()),
    storeOptions: { nameTopic },
  });
  await frames();
  expect([texts("topic-name"), nameTopic.mock.calls]).toEqual([["Checking totals"], []]);
});

test("two views of a host's turn ask for its name once, and share the user's choice", async () => {
  const nameTopic = vi.fn(() => "Looking");
  const { store } = mount(PATHS[1], { hidden: true, storeOptions: { nameTopic } });
  const views = ([turn]) => (
    <ActivityProvider store={store}>
      <Activity sessionId="s" turn={turn} />
      <Activity sessionId="s" turn={turn} />
    </ActivityProvider>
  );

  render(views(run(think("r")))).rerender(views(run(think("r"), start("a"))));
  await frames();
  await toggle(part("topic"));
  expect([texts("topic-name"), states("topic")]).toEqual([
    ["Looking", "Looking"],
    ["closed", "closed"],
  ]);
  expect(nameTopic).toHaveBeenCalledOnce();
});

test("arrow keys move between rows, and open and close them", async () => {
  const { send } = mount();
  await send(script("T1 T2"));
  trigger(part("topic")).focus();

  await naturally(() => userEvent.keyboard("{ArrowDown}{ArrowDown}{ArrowRight}"));
  expect(states("tool")).toEqual(["closed", "open"]);
  await naturally(() => userEvent.keyboard("{ArrowLeft}{ArrowUp}"));
  expect(states("tool")).toEqual(["closed", "closed"]);
  expect(trigger(part("tool"))).toHaveFocus();
});

test("hidden reasoning does not show in a scratchpad tool or in tags inside an answer either", async () => {
  const { send } = mount(PATHS[0], { provider: { hideReasoning: true, defaultOpen: () => true } });
  await send(
    think("r", "private one"),
    start("a", { name: "think", input: { thought: "private two" } }),
    say("x", "<thinking>private three</thinking>Public"),
  );

  expect([texts("topic-name"), texts("answer")]).toEqual([["Thought"], ["Public"]]);
  expect(part("turn").innerHTML).not.toContain("private");
});
