import { reduceEvents } from "@stepfold/core";
import { render, screen, within } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, ActivityProvider, Conversation } from "../../index.ts";
import {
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
  start,
  states,
  texts,
  toggle,
  topOf,
  trigger,
  user,
} from "../../testing/page.tsx";

const MINUTE = 60_000;

/** Each step is a remark and a command. The third fails, and the last takes longest. */
const steps = (count) =>
  Array.from({ length: count }, (_, at) => [
    say(`x${at}`, `Remark ${at}`, { at: at * MINUTE }),
    start(`c${at}`, { name: "Bash", input: { command: `make step-${at}` }, at: at * MINUTE }),
    end(`c${at}`, {
      error: at === 2 ? "No rule" : undefined,
      at: (at + (at === count - 1 ? 4 : 1)) * MINUTE,
    }),
  ]).flat();

const ending = [say("answer", "All done."), finish()];
const long = (count = 7) => run(user("Build it"), steps(count), ending);
const nextMessage = [begin("next"), user("Thanks")];

const segments = async () => within(await screen.findByRole("toolbar")).getAllByRole("button");
const isInView = (element) =>
  topOf(element) >= topOf(part("viewport")) && topOf(element) < topOf(part("viewport")) + 400;

async function scrollTo(top) {
  part("viewport").scrollTop = top;
  await frames();
}

describe.each(PATHS)("through %s", (path) => {
  test("history is closed to its request, one line and its answer, and opens in place", async () => {
    const { setProps } = mount(path, { history: long() });
    const answer = part("answer");
    expect([states("work"), texts("answer"), parts("topic")]).toEqual([
      ["closed"],
      ["All done."],
      [],
    ]);
    expect(trigger(part("work"))).toHaveTextContent(
      "Worked for 10 min 7 steps · 7 calls · 1 failed make step-2",
    );

    await toggle(part("work"));
    expect([parts("topic").length, parts("answer").length]).toEqual([7, 8]);
    expect(parts("answer").at(-1)).toBe(answer);

    await setProps({ hidden: true });
    await setProps({});
    expect(states("work")).toEqual(["open"]);
  });

  test("a watched turn keeps its nodes and stays open until the next message", async () => {
    const { send, setProps } = mount(path);
    await send(user("Build it"), steps(7));
    const topic = part("topic");
    expect(parts("work")).toEqual([]);

    await send(ending);
    expect(states("work")).toEqual(["open"]);
    expect(part("topic")).toBe(topic);

    await setProps({ sessionId: "other" });
    await setProps({});
    await send(begin("unasked"), say("y"), finish());
    expect(states("work")).toEqual(["open"]);

    await send(nextMessage, say("z"), finish());
    expect(states("work")).toEqual(["closed"]);
  });
});

describe("it never closes under someone who is reading", () => {
  test.each([
    [
      "the focus",
      () => trigger(parts("topic").at(-1)).focus(),
      () => document.activeElement.blur(),
    ],
    [
      "a selection",
      () => getSelection().selectAllChildren(part("answer")),
      () => getSelection().removeAllRanges(),
    ],
    ["having scrolled up", () => scrollTo(100), () => scrollTo(1e6)],
  ])("by %s, even if the answer and the next message come together", async (_, enter, leave) => {
    const { send } = mount();
    await send(user("Build it"), steps(20));
    await enter();
    await send(ending, nextMessage);
    expect(states("work")).toEqual(["open"]);

    await leave();
    await expect.poll(() => states("work")).toEqual(["closed"]);
  });

  test("or who opened a step in it", async () => {
    const { send } = mount();
    await send(user("Build it"), steps(7));
    await send(ending);
    await toggle(parts("topic")[6]);
    await send(nextMessage);
    expect(states("work")).toEqual(["open"]);
  });
});

test("the strip is sized by time, marks the failure, and goes to a step by keyboard", async () => {
  mount(PATHS[1], { history: long() });
  const all = await segments();
  expect(all[6].offsetWidth / all[0].offsetWidth).toBeCloseTo(4, 0);
  expect(all.filter((each) => each.hasAttribute("data-failed"))).toEqual([all[2]]);
  expect(all[2]).toHaveAccessibleName("Step 3 · Ran make step-2 · 1 failed");

  trigger(part("work")).focus();
  await naturally(() => userEvent.keyboard("{Tab}{ArrowRight}{ArrowRight}{Enter}"));
  expect(states("topic").indexOf("open")).toBe(2);
  expect(trigger(parts("topic")[2])).toHaveFocus();
});

test("a turn of 5,000 steps mounts few of them, and the strip reaches the first and the last", async () => {
  mount(PATHS[1], { history: long(5000) });

  for (const [segment, command] of [
    [-1, "make step-4999"],
    [0, "make step-2"],
  ]) {
    (await segments()).at(segment).click();
    await frames(6);
    expect(document.activeElement).toHaveTextContent(command);
    expect(isInView(document.activeElement)).toBe(true);
    expect(parts("topic").length).toBeLessThan(80);
  }
});

test("find and next failure reach inside", async () => {
  mount(PATHS[0], { history: long(), findOpen: true });
  const field = await screen.findByRole("textbox");

  await naturally(() => userEvent.fill(field, "Remark 4"));
  await expect.poll(() => texts("answer")).toContain("Remark 4");
  await naturally(() => userEvent.fill(field, "nowhere"));
  await scrollTo(1e6);
  await expect.poll(() => states("work")).toEqual(["closed"]);

  await naturally(() => userEvent.click(screen.getByRole("button", { name: "Next failure" })));
  await expect.poll(() => part("tool")?.dataset.status).toBe("failed");
});

test("a turn that began without a message shows the last request", () => {
  const turns = reduceEvents(run(user("Build it"), finish()), [begin("2"), ...steps(7), ...ending]);
  mount(PATHS[1], { history: turns });
  expect(parts("turn")[1]).toHaveTextContent("Last request · Build it");
});

test("in a host's own list, it closes when the next turn runs", async () => {
  const list = (turns) => (
    <ActivityProvider>
      {turns.map((turn) => (
        <Activity key={turn.id} sessionId="s" turn={turn} />
      ))}
    </ActivityProvider>
  );
  const { rerender } = render(list(run(user("Build it"), steps(7))));

  rerender(list(long()));
  expect(states("work")).toEqual(["open"]);
  rerender(list(reduceEvents(long(), nextMessage)));
  expect(states("work")).toEqual(["closed"]);
});

test.each([
  [{ layout: "flat" }, ["open"]],
  [{ layout: "steps" }, []],
  [{ defaultOpen: ({ part }) => part === "work" }, ["open"]],
])("with %o the folds are %j", (provider, expected) => {
  mount(PATHS[1], { history: long(), provider });
  expect(states("work")).toEqual(expected);
});

test("a server draws it closed", () => {
  const html = renderToString(<Conversation sessionId="s" turns={long()} />);
  expect(html).toContain("Worked for 10 min");
  expect(html).not.toContain("Remark");
});
