import { createActivityStore } from "@stepfold/store";
import { act, render, screen } from "@testing-library/react";
import { createRef } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  Activity,
  ActivityProvider,
  ApprovalCard,
  Conversation,
  FinalAnswer,
  ToolRow,
  Topic,
} from "../index.ts";
import { finishedEvents, waitingEvents } from "../testing/sample-run.ts";
import {
  ask,
  begin,
  end,
  finish,
  mount,
  part,
  PATHS,
  run,
  say,
  script,
  start,
  states,
  texts,
  toggle,
  turnOf,
  user,
} from "../testing/page.tsx";

describe.each(PATHS)("through %s", (path) => {
  test("a delta re-renders only the item that it belongs to", async () => {
    const drawn = new Set();
    const components = {
      Markdown: ({ text }) => drawn.add(text) && text,
      ToolRow: ({ call }) => drawn.add(call.callId) && null,
    };
    // The defaults are asked for whenever a topic or a row renders.
    const defaultOpen = ({ item, items }) => !!drawn.add((item ?? items[0]).id);
    const { send } = mount(path, { provider: { components, defaultOpen } });

    await send(
      user("Old"),
      script("R0 T0 x0"),
      finish(),
      begin("2"),
      user("Hi"),
      script("R1 T1 T2"),
      end("T1"),
      say("x", "A"),
    );
    drawn.clear();
    await send(say("x", "B"));
    expect([...drawn]).toEqual(["AB"]);

    drawn.clear();
    await send({ type: "tool-output-delta", callId: "T2", delta: "C" });
    expect([...drawn].sort((a, b) => a.localeCompare(b))).toEqual(["R1", "T2"]);
  });

  test("one announcer speaks approvals, failures and the ending, and never tokens or history", async () => {
    const { send } = mount(path, {
      history: run(start("old"), end("old", { error: "No" }), finish()),
    });
    const heard = [];
    for (const events of [
      [begin("2"), say("x")],
      [start("a", { input: { path: "a.ts" } }), ask("q", "a")],
      [end("a", { error: "No" })],
      [finish()],
    ]) {
      await send(events);
      heard.push(...texts("announcer"));
    }
    expect(heard).toEqual([
      "",
      "Permission requested: Read a.ts",
      "Failed to read a.ts",
      "The agent has finished",
    ]);
  });
});

test("approvals and endings are drawn at once, even where no frame comes, as in a hidden tab", () => {
  const noFrames = vi.spyOn(globalThis, "requestAnimationFrame").mockReturnValue(0);
  onTestFinished(() => noFrames.mockRestore());
  const { store } = mount();
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;

  act(() => store.dispatch("s", [say("x"), ask("q")]));
  expect([texts("answer"), part("approval").dataset.status]).toEqual([["text x"], "pending"]);
  act(() => store.dispatch("s", finish("cancelled")));
  expect(part("turn").dataset.status).toBe("cancelled");
});

test.each(PATHS)(
  "a short conversation from %s renders whole on the server, and hydrates without a warning",
  async (path) => {
    const turns = Array.from({ length: 12 }, (_, index) => ({
      ...turnOf(index < 11 ? finishedEvents : waitingEvents),
      id: `${index}`,
    }));
    const page = () => {
      const store = createActivityStore();
      if (path === PATHS[0]) store.load("s", turns);
      return (
        <ActivityProvider store={store}>
          <Conversation
            sessionId="s"
            turns={path === PATHS[1] ? turns : undefined}
            onApproval={() => {}}
          />
        </ActivityProvider>
      );
    };

    const container = document.body.appendChild(document.createElement("div"));
    container.innerHTML = renderToString(page());
    expect(texts("answer")).toHaveLength(11);
    expect(part("approval", container.querySelector('[data-status="running"]'))).toHaveTextContent(
      "npm test",
    );

    const onError = vi.spyOn(console, "error");
    globalThis.IS_REACT_ACT_ENVIRONMENT = true;
    const root = await act(async () =>
      hydrateRoot(container, page(), { onRecoverableError: onError }),
    );
    onTestFinished(() => [act(() => root.unmount()), container.remove(), onError.mockRestore()]);
    expect(onError).not.toHaveBeenCalled();
  },
);

const call = { name: "Read", status: "succeeded" };
const { items } = turnOf(script("R1 T1"));

test.each([
  ["topic", Topic, { items }],
  ["tool", ToolRow, { call }],
  ["approval", ApprovalCard, { call }],
  ["answer", FinalAnswer, { text: "Hi" }],
  ["turn", Activity, { sessionId: "s", turn: turnOf(say("x")) }],
  ["conversation", Conversation, { sessionId: "s" }],
])("the %s part works alone, and passes on its ref, class and DOM props", (name, Part, props) => {
  const ref = createRef();
  const onClick = vi.fn();
  render(<Part {...props} ref={ref} className="mine" id="it" onClick={onClick} />);
  ref.current.click();

  expect(ref.current).toBe(part(name));
  expect(ref.current).toHaveClass("sf", "mine");
  expect([ref.current.id, onClick.mock.calls.length]).toEqual(["it", 1]);
});

describe.each([
  ["topic", Topic, { items }],
  ["tool", ToolRow, { call }],
])("a lone %s", (name, Part, props) => {
  test("keeps its own state", async () => {
    render(<Part {...props} />);
    await toggle(part(name));
    expect(states(name)).toEqual(["open"]);
  });

  test("is controlled when it is given one", async () => {
    const onOpenChange = vi.fn();
    render(<Part {...props} open={false} onOpenChange={onOpenChange} />);
    await toggle(part(name));
    expect([states(name), onOpenChange.mock.calls]).toEqual([["closed"], [[true]]]);
  });
});

test("labels replace single strings, and inner providers add to outer ones", () => {
  render(
    <ActivityProvider labels={{ topic: { thought: "Gedacht" } }}>
      <ActivityProvider labels={{ topic: { reasoningDetails: "Begründung" } }}>
        <Topic items={items} defaultOpen />
      </ActivityProvider>
    </ActivityProvider>,
  );
  expect(screen.getAllByRole("button").map(({ textContent }) => textContent.trim())).toEqual([
    "Gedacht Reading",
    "Begründung",
    expect.stringMatching(/^Reading/),
  ]);
});

test("a label that is given as undefined keeps its default", () => {
  const labels = { topic: { working: undefined }, plan: { title: undefined, progress: undefined } };
  const items = [
    { type: "tool", id: "a", callId: "a", name: "search", status: "succeeded" },
    { type: "plan", id: "p", entries: [{ text: "Look", status: "completed" }] },
  ];

  render(
    <ActivityProvider labels={labels}>
      <Activity sessionId="s" turn={{ id: "1", status: "completed", items }} />
    </ActivityProvider>,
  );
  expect(texts("topic-name")).toEqual(["Working"]);
  expect(part("plan")).toHaveTextContent("Plan 1 of 1 done");
});
