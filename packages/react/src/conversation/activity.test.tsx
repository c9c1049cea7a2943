import { reduceEvents } from "@stepfold/core";
import { act, render } from "@testing-library/react";
import { StrictMode } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { userEvent } from "vitest/browser";
import { Activity, Topic } from "../index.ts";
import {
  ask,
  begin,
  end,
  finish,
  naturally,
  part,
  run,
  say,
  start,
  states,
  texts,
  trigger,
} from "../testing/page.tsx";

const list = (turns) => (
  <StrictMode>
    {turns.map((turn) => (
      <Activity key={turn.id} sessionId="s" turn={turn} />
    ))}
  </StrictMode>
);

test("in a host's own list, only the live turn has an announcer, which stays to speak its ending", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;

  let turns = run(start("old"), end("old", { error: "No" }), finish());
  const { rerender } = render(list(turns));
  const heard = [texts("announcer")];

  for (const events of [
    [begin("2"), say("x")],
    [start("a", { input: { path: "a.ts" } }), ask("q", "a")],
    [end("a"), finish()],
  ]) {
    turns = reduceEvents(turns, events);
    rerender(list(turns));
    heard.push(texts("announcer"));
  }
  act(() => void vi.advanceTimersByTime(5000));

  expect([...heard, texts("announcer")]).toEqual([
    [],
    [""],
    ["Permission requested: Read a.ts"],
    ["The agent has finished"],
    [],
  ]);
});

const [turn] = run(start("a"), start("b"));

test.each([
  ["Activity", (props) => <Activity sessionId="s" turn={turn} {...props} />],
  ["Topic", (props) => <Topic items={turn.items} defaultOpen {...props} />],
])("arrow keys work in a lone %s, unless the host takes them", async (_, Part) => {
  const { rerender } = render(<Part />);
  trigger(part("topic")).focus();

  await naturally(() => userEvent.keyboard("{ArrowDown}{ArrowDown}{ArrowRight}"));
  expect(states("tool")).toEqual(["closed", "open"]);

  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  rerender(<Part onKeyDown={(event) => event.preventDefault()} />);
  await naturally(() => userEvent.keyboard("{ArrowLeft}"));
  expect(states("tool")).toEqual(["closed", "open"]);
});
