import { reduceEvents } from "@stepfold/core";
import { render, screen } from "@testing-library/react";
import { StrictMode } from "react";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, ActivityProvider, AgentChat, Conversation } from "../index.ts";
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
  toggle,
  topOf,
  trigger,
  user,
} from "../testing/page.tsx";

const paragraphs = (count, word = "Line") =>
  Array.from({ length: count }, (_, index) => `${word} ${index}\n\n`).join("");
const calls = (count, from = 0) =>
  Array.from({ length: count }, (_, index) =>
    start(`c${from + index}`, { input: { path: `file-${from + index}` } }),
  );

function turns(count, prefix = "old") {
  const [template] = run(script("R1 T1"), end("T1"), finish());
  return Array.from({ length: count }, (_, index) => {
    const text = {
      type: "text",
      id: "x",
      text: paragraphs(1 + (index % 5), `${prefix}-${index}`),
      streaming: false,
    };
    return { ...template, id: `${prefix}-${index}`, items: [...template.items, text] };
  });
}

const viewport = () => part("viewport");
const fromEnd = () => viewport().scrollHeight - viewport().scrollTop - viewport().clientHeight;
const jumpButton = () => screen.queryByRole("button", { name: "Jump to latest" });

function isInView(element) {
  const view = viewport().getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return top >= view.top - 1 && bottom <= view.bottom + 1;
}

async function scrollBy(pixels) {
  viewport().scrollTop += pixels;
  await frames();
}

/** Runs the action, and checks that the element is the same node in the same place afterwards. */
async function expectStill(element, action) {
  const top = topOf(element);
  await action();
  expect(element).toBeInTheDocument();
  expect(Math.abs(topOf(element) - top)).toBeLessThanOrEqual(1);
}

const inView = (selector) => [...viewport().querySelectorAll(selector)].find(isInView);

describe.each([
  [PATHS[0], 5],
  [PATHS[1], 1000],
])("through %s, after %i turns", (path, count) => {
  async function opened(options) {
    const page = mount(path, { history: turns(count), onApproval() {}, ...options });
    await page.send(begin("live"), user("Go"));
    return page;
  }

  test("it follows streaming text, and a tall topic that closes", async () => {
    const { send } = await opened();
    for (const events of [
      calls(30),
      say("x", "One"),
      say("x", paragraphs(3)),
      say("x", paragraphs(20)),
    ]) {
      await send(events);
      expect(fromEnd()).toBeLessThanOrEqual(1);
    }
    expect(isInView(screen.getByText("Line 19"))).toBe(true);
    expect(jumpButton()).toBeNull();
  });

  test("once the user has scrolled up nothing moves, until they jump to the latest", async () => {
    const { send } = await opened();
    await send(say("x", paragraphs(30)));
    await naturally(() => userEvent.wheel(viewport(), { delta: { y: -200 } }));
    await expect.poll(jumpButton).not.toBeNull();
    await frames(20);

    await expectStill(inView("p"), () =>
      send(say("x", paragraphs(30, "More")), finish(), begin("next"), calls(5)),
    );
    await naturally(() => userEvent.click(jumpButton()));
    await send(say("y", paragraphs(9)));
    expect([fromEnd() <= 1, jumpButton()]).toEqual([true, null]);
  });

  test("what is being read stays put when something above it grows", async () => {
    const { send } = await opened();
    await send(say("above", "One"), say("x", paragraphs(40)));
    await scrollBy(-300);
    await expectStill(inView("p"), () => send(say("above", paragraphs(5))));
  });

  test("a toggled header stays under the pointer, opening and closing, at the very end too", async () => {
    const { send } = await opened();
    await send(calls(25), say("x"), finish());
    const topic = parts("topic").at(-1);

    await expectStill(trigger(topic), async () => {
      await toggle(topic);
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
    await scrollBy(100);
    await expectStill(trigger(topic), async () => {
      await toggle(topic);
      await new Promise((resolve) => setTimeout(resolve, 500));
    });
  });

  test("a selection in an earlier paragraph survives deltas and the end of the turn", async () => {
    const { send } = await opened();
    await send(say("x", "Chosen **words**\n\nNext"));
    getSelection().selectAllChildren(screen.getByText("words").parentElement);
    await send(say("x", paragraphs(5)));
    await send(finish());
    expect(getSelection().toString()).toBe("Chosen words");
    getSelection().removeAllRanges();
  });

  test("prepended history leaves the visible text where it is", async () => {
    const { store, setTurns } = await opened();
    await scrollBy(-1e7);
    await expectStill(inView("p"), () => setTurns([...turns(60, "older"), ...store.turns("s")]));

    await scrollBy(-1e7);
    expect(inView("p")).toHaveTextContent("older-0");
  });

  test("a pending card keeps its place as rows appear above it, followed or not", async () => {
    const { send } = await opened();
    await send(calls(1), ask("q", "c0"));
    await expectStill(part("approval"), () => send(calls(3, 1)));
    await scrollBy(-40);
    await expectStill(part("approval"), () => send(calls(3, 4)));
  });

  test("a card that is out of view gets a banner, which names it and jumps to it", async () => {
    const { send } = await opened();
    await send(calls(1), ask("q", "c0"));
    expect(part("approval-banner")).toBeUndefined();

    await scrollBy(-1e7);
    const banner = await screen.findByRole("button", { name: /Permission requested Read file-0/ });
    await naturally(() => userEvent.click(banner));
    await frames();
    expect(isInView(part("approval"))).toBe(true);
    expect(part("approval")).toHaveFocus();
    await expect.poll(() => part("approval-banner")).toBeUndefined();
  });
});

test("a pending card keeps its place in a conversation that is too short to scroll", async () => {
  const { send } = mount(PATHS[0], { onApproval() {} });
  await send(calls(1), ask("q", "c0"));
  await expectStill(part("approval"), () => send(calls(2, 1)));
});

describe("windowing", () => {
  test("10,000 turns open at their end, with a few mounted", async () => {
    mount(PATHS[0], { history: turns(10_000) });
    await frames();
    expect(isInView(screen.getByText("old-9999 4"))).toBe(true);
    expect(parts("turn").length).toBeLessThan(20);
  });

  test("scrolling up through turns of unknown height moves the text by just what was scrolled", async () => {
    mount(PATHS[0], { history: turns(1000) });
    await frames();

    for (let step = 0; step < 15; step++) {
      const text = inView("p");
      const top = topOf(text);
      await scrollBy(-150);
      expect(Math.abs(topOf(text) - top - 150)).toBeLessThanOrEqual(1);
    }
  });

  test("a choice and the focus both survive scrolling out of view", async () => {
    mount(PATHS[0], { history: turns(1000) });
    await frames();
    await scrollBy(-1e7);
    await toggle(part("topic"));
    const focused = trigger(parts("topic")[1]);
    focused.focus();

    await scrollBy(50_000);
    expect(inView("p")).toBeDefined();
    expect(screen.queryByText("old-0 0")).toBeNull();
    expect(focused).toHaveFocus();
    await scrollBy(-1e7);
    expect(states("topic")[0]).toBe("open");
  });

  test.each([
    ["one topic", calls(5000)],
    ["one topic each", calls(5000).flatMap((call, index) => [...script(`R${index}`), call])],
  ])("5,000 calls in %s mount a few rows, wherever the view is", async (_, events) => {
    const { send } = mount();
    await send(events);
    expect(isInView(screen.getByText("file-4999", { selector: "[data-sf=tool] *" }))).toBe(true);

    await scrollBy(-60_000);
    expect(inView("button.sf-row")).toBeDefined();
    expect(viewport().querySelectorAll("button").length).toBeLessThan(150);
  });

  test("the scrollbar is true to rows that have not been seen yet", async () => {
    const { send } = mount();
    const topics = calls(2000).flatMap((call, index) => [
      ...script(`R${index}`),
      call,
      end(call.callId),
    ]);
    await send(topics, finish());

    const rows = 2000 * parts("topic")[0].getBoundingClientRect().height;
    expect(viewport().scrollHeight / rows).toBeCloseTo(1, 1);
  });
});

test("/reasoning scrolls to the log of a turn that is far out of view", async () => {
  render(
    <div style={{ height: 600 }}>
      <AgentChat sessionId="s" turns={turns(500)} onSend={() => {}} />
    </div>,
  );
  await naturally(() => userEvent.type(document.querySelector("textarea"), "/reasoning 3{Enter}"));
  await screen.findByRole("group", { name: "Run summary" }, { timeout: 20_000 });
  await frames();
  expect(isInView(screen.getByRole("button", { name: "Run summary", expanded: true }))).toBe(true);
});

test("following pauses while text is selected, and goes on once it is not", async () => {
  const { send } = mount();
  await send(say("x", paragraphs(30)));
  const chosen = screen.getByText("Line 28");
  getSelection().selectAllChildren(chosen);

  await expectStill(chosen, () => send(say("x", paragraphs(9, "More"))));
  await naturally(() => userEvent.click(jumpButton()));
  await send(say("x", paragraphs(9, "Later")));
  expect(fromEnd()).toBeLessThanOrEqual(1);

  getSelection().selectAllChildren(screen.getByText("Later 7"));
  await frames();
  await expectStill(screen.getByText("Later 7"), () => send(say("x", paragraphs(9, "Last"))));
  getSelection().removeAllRanges();
  await expect.poll(fromEnd).toBeLessThanOrEqual(1);
});

test("a topic that the user has scrolled up to closes only after they leave", async () => {
  const { send } = mount();
  await send(calls(40));
  await scrollBy(-300);
  await expectStill(inView("[data-sf=tool]"), () => send(say("x", paragraphs(30))));
  expect(states("topic")).toEqual(["open"]);

  await naturally(() => userEvent.click(jumpButton()));
  await expect.poll(() => states("topic")).toEqual(["closed"]);
});

test("printing draws every turn and row, and the view is then as it was", async () => {
  const long = run(calls(100));
  const defaultOpen = ({ part: name }) => name === "topic";
  mount(PATHS[0], { history: [...long, ...turns(45)], provider: { defaultOpen } });
  await frames();
  await scrollBy(-500);

  await expectStill(inView("p"), async () => {
    window.dispatchEvent(new Event("beforeprint"));
    expect([parts("turn").length, parts("tool").length]).toEqual([46, 145]);
    await frames();
    window.dispatchEvent(new Event("afterprint"));
    await frames();
  });
  expect(parts("turn").length).toBeLessThan(20);
});

const listOf = (all, props) =>
  all.map((turn) => <Activity key={turn.id} sessionId="s" turn={turn} {...props} />);
const conversationOf = (all, props) => <Conversation sessionId="s" turns={all} {...props} />;

/** A host's page, or its own scrolling box, with a header above the turns and a bar below them. */
function hosted(draw, { box, history = turns(3), below = 60, ...props } = {}) {
  let all = history;
  const page = () => (
    <StrictMode>
      <ActivityProvider>
        <div data-testid="box" style={box}>
          <div style={{ height: 100 }} />
          {draw(all, props)}
          <div style={{ height: below }} />
        </div>
      </ActivityProvider>
    </StrictMode>
  );
  const view = render(page());
  const scroller = box ? screen.getByTestId("box") : document.scrollingElement;
  onTestFinished(() => window.scrollTo(0, 0));

  async function show(next) {
    all = next;
    view.rerender(page());
    await frames();
  }

  return {
    scroller,
    prepend: (older) => show([...older, ...all]),
    send: (...events) => show(reduceEvents(all, events.flat())),
    left: () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight,
    scroll: async (pixels) => {
      scroller.scrollTop += pixels;
      await frames();
    },
  };
}

describe.each([
  ["a conversation with no height, in the window", conversationOf, undefined],
  ["a list of Activity, in the window", listOf, undefined],
  ["a list of Activity, in the host's scroller", listOf, { height: 400, overflow: "auto" }],
])("%s", (_, draw, box) => {
  test("follows the stream, holds still once scrolled up, and jumps to the latest", async () => {
    const { send, scroll, left, scroller } = hosted(draw, { box });
    await scroll(1e6);
    await send(begin("live"), user("Go"));
    for (const events of [calls(40), say("x", "One"), say("x", paragraphs(40))]) {
      await send(events);
      expect([left() <= 1, jumpButton()]).toEqual([true, null]);
    }

    await scroll(-200);
    await expectStill(screen.getByText("Line 30"), () => send(say("x", paragraphs(20, "More"))));
    const bottom = box ? scroller.getBoundingClientRect().bottom : window.innerHeight;
    expect(bottom - jumpButton().getBoundingClientRect().bottom).toBeCloseTo(60, -1);

    await naturally(() => userEvent.click(jumpButton()));
    await send(say("x", paragraphs(9, "Last")), finish());
    expect([left() <= 1, jumpButton()]).toEqual([true, null]);
  });

  test("pauses for a selection, and keeps open the topic that is scrolled up to", async () => {
    const { send, scroll, left } = hosted(draw, { box, history: [] });
    await send(begin(), calls(50));
    await scroll(-200);
    await expectStill(parts("tool")[40], () => send(say("x", paragraphs(40))));

    await scroll(1e6);
    await expect.poll(() => states("topic")).toEqual(["closed"]);
    getSelection().selectAllChildren(screen.getByText("Line 38"));
    await expectStill(screen.getByText("Line 38"), () => send(say("x", paragraphs(9, "More"))));
    getSelection().removeAllRanges();
    await expect.poll(left).toBeLessThanOrEqual(1);
  });

  test("follows 2,000 calls with a few rows mounted", async () => {
    const { send, left } = hosted(draw, { box, history: [] });
    await send(begin(), user("Go"));
    await send(calls(2000));
    expect(left()).toBeLessThanOrEqual(1);
    expect(parts("tool").length).toBeLessThan(150);
  });
});

describe("a host's page", () => {
  test.each([
    ["for history", conversationOf, { history: [] }, [begin(), say("x", paragraphs(60)), finish()]],
    ["for a turn far below", listOf, { history: turns(30) }, [begin(), say("x", paragraphs(60))]],
    ["if told not to", listOf, { history: [], follow: false }, [begin(), say("x", paragraphs(60))]],
  ])("is not scrolled %s", async (_, draw, options, events) => {
    const { send, left } = hosted(draw, options);
    await send(events);
    expect([window.scrollY, left() > 500]).toEqual([0, true]);
  });

  test("follows to the end of the turn, and not to the end of a long footer", async () => {
    const { send } = hosted(conversationOf, { history: [], below: 3000 });
    await send(begin(), say("x", paragraphs(60)));
    const { bottom } = screen.getByText("Line 59").getBoundingClientRect();
    expect(Math.abs(window.innerHeight - 40 - bottom)).toBeLessThan(40);
  });

  test("windows 1,000 turns, asks for older ones only at the top, and keeps the text still", async () => {
    const onLoadOlder = vi.fn();
    const { scroll, prepend } = hosted(conversationOf, { history: [], onLoadOlder, below: 2000 });
    await scroll(1000);
    await prepend(turns(1000));
    await scroll(20_000 - window.scrollY);
    expect([parts("turn").length < 20, onLoadOlder.mock.calls]).toEqual([true, []]);

    const reading = () => parts("answer").find((answer) => topOf(answer) > 0);
    for (let step = 0; step < 8; step++) {
      const text = reading();
      const top = topOf(text);
      await scroll(-150);
      expect(Math.abs(topOf(text) - top - 150)).toBeLessThanOrEqual(1);
    }

    await scroll(-1e7);
    await expect.poll(() => onLoadOlder).toHaveBeenCalledOnce();
    await expectStill(reading(), () => prepend(turns(60, "older")));
  });

  test("offers the latest once, when a turn follows the one that the user left", async () => {
    const { send, scroll } = hosted(listOf, { history: [] });
    await send(begin(), say("x", paragraphs(90)));
    await scroll(-1500);
    await send(finish());
    await send(begin("next"), say("y"));
    expect(parts("jump")).toHaveLength(1);
  });
});
