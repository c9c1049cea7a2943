import { screen } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import {
  begin,
  frames,
  mount,
  naturally,
  part,
  PATHS,
  say,
  start,
  topOf,
} from "../testing/page.tsx";

const turn = (id, items = []) => ({
  id,
  status: "completed",
  items: [
    { type: "user", id: "u", text: `Ask ${id}` },
    ...items,
    { type: "text", id: "x", text: "Line\n\n".repeat(1 + (Number(id) % 4)), streaming: false },
  ],
});
const range = (from, to) => Array.from({ length: to - from }, (_, at) => turn(`${from + at}`));

async function scrollTo(top) {
  await naturally(() => part("viewport").scrollTo({ top }));
  await frames();
}

function firstInView() {
  const top = topOf(part("viewport"));
  const lines = [...part("viewport").querySelectorAll("p")];
  return lines.find((line) => /^(Ask|Step)/.test(line.textContent) && topOf(line) >= top);
}

describe.each(PATHS)("on %s", (path) => {
  test("older turns load at the top, one request at a time, and nothing jumps", async () => {
    const requests = [];
    const onLoadOlder = vi.fn(() => requests[requests.push(Promise.withResolvers()) - 1].promise);
    const { store, send, setTurns, setProps } = mount(path, {
      history: range(100, 110),
      onLoadOlder,
    });
    await send(begin("live"), say("x", "Hel"), start("c"));
    expect(onLoadOlder).not.toHaveBeenCalled();

    await scrollTo(0);
    await screen.findByText("Loading earlier messages");
    await scrollTo(600);
    await scrollTo(0);
    expect(onLoadOlder.mock.calls).toEqual([[{ sessionId: "s", turnId: "100" }]]);

    requests[0].reject(new Error("Offline."));
    expect(await screen.findByRole("alert")).toHaveTextContent("Offline.");
    await frames();
    expect(onLoadOlder).toHaveBeenCalledOnce();
    await userEvent.click(screen.getByRole("button", { name: "Try again" }));

    // The first page leaves the list whole, and the second, which is the last, has it windowed.
    for (const [from, to] of [
      [95, 100],
      [20, 95],
    ]) {
      const line = firstInView();
      const top = topOf(line);
      if (path === PATHS[0]) store.prepend("s", range(from, to));
      else await setTurns([...range(from, to), ...store.turns("s")]);
      await setProps({ hasOlder: from > 20 });
      requests.at(-1).resolve();
      await frames();
      expect(topOf(line)).toBeCloseTo(top, 0);
      if (from > 20) await scrollTo(0);
    }

    expect(onLoadOlder.mock.calls.map(([{ turnId }]) => turnId)).toEqual(["100", "100", "95"]);
    expect(part("older")).toBeUndefined();
    expect(store.turns("s").at(-1)).toMatchObject({ id: "live", status: "running" });
  });
});

test("a host that adds nothing is asked once, and then only by the button", async () => {
  const onLoadOlder = vi.fn();
  mount(PATHS[0], { history: range(0, 1), onLoadOlder });
  await frames(6);
  expect(onLoadOlder).toHaveBeenCalledOnce();
  await userEvent.click(screen.getByRole("button", { name: "Load earlier messages" }));
  expect(onLoadOlder).toHaveBeenCalledTimes(2);
});

const steps = Array.from({ length: 300 }, (_, at) => ({
  type: "text",
  id: `s${at}`,
  text: `Step ${at}`,
  streaming: false,
}));

test.each([
  ["a short list", range(0, 12)],
  ["a windowed list", range(0, 200)],
  ["a windowed turn", [turn("0", steps), turn("1")]],
])("the place in %s survives a session switch", async (_name, history) => {
  const { setProps } = mount(PATHS[0], { history });
  await frames();
  await scrollTo(Math.round(part("viewport").scrollHeight / 3));
  const { textContent } = firstInView();
  const top = topOf(firstInView());

  await setProps({ sessionId: "other" });
  await setProps({});
  expect(firstInView().textContent).toBe(textContent);
  expect(topOf(firstInView())).toBeCloseTo(top, 0);

  await naturally(() => userEvent.click(part("jump")));
  await setProps({ sessionId: "other" });
  await setProps({});
  const { scrollHeight, scrollTop, clientHeight } = part("viewport");
  expect(scrollHeight - scrollTop - clientHeight).toBeLessThan(2);
});
