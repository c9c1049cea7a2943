import { durationOf } from "@stepfold/core/internal";
import { expect, test, vi } from "vitest";
import { createActivityStore } from "../index.ts";
import { answerApproval } from "../internal.ts";
import {
  ask,
  begin,
  choicesOf,
  openTopic,
  say,
  settled,
  start,
  statuses,
} from "../testing/probe.ts";

// Turns as a host writes them by hand, with only the fields that it must give.
const call = (status) => ({ type: "tool", id: "a", callId: "a", name: "Bash", status });
const approval = (status) => ({ type: "approval", id: "q", requestId: "q", callId: "a", status });
const reasoning = { type: "reasoning", id: "r", text: "Hm", streaming: true };
const turn = (status, ...items) => ({ id: "t", status, items });
const asking = turn("waiting", call("awaiting-approval"), approval("pending"));

const outline = ([first]) => [first.status, ...statuses(first)].join(" ");
const answer = (store, decision, handler = () => {}) =>
  answerApproval(store, { sessionId: "s", turnId: "t", itemId: "q" }, { decision }, handler);

function observing(...turns) {
  const store = createActivityStore();
  store.observe("s", turns);
  return store;
}

test.each([
  [[turn("completed", ...asking.items)], "waiting awaiting-approval pending"],
  [[turn("running", call("running"), approval("pending"))], "running awaiting-approval pending"],
  [[turn("running", call("succeeded"), approval("pending"))], "running succeeded allowed"],
  [[turn("completed", call("failed"), approval("denied"))], "completed denied denied"],
  [[asking, { ...turn("running"), id: "next" }], "interrupted interrupted expired"],
])("a hand-written turn follows the reducer's rules: %#", (turns, expected) => {
  expect(outline(observing(...turns).turns("s"))).toBe(expected);
});

test("its reasoning is complete once a call follows", () => {
  expect(
    observing(turn("running", reasoning, call("running"))).turns("s")[0].items[0].streaming,
  ).toBe(false);
});

test.each([
  ["allow", turn("cancelled", call("running"), approval("pending")), "cancelled cancelled allowed"],
  [
    "allow",
    turn("cancelled", call("cancelled"), approval("cancelled")),
    "cancelled cancelled allowed",
  ],
  ["allow", turn("error", call("running"), approval("pending")), "error interrupted allowed"],
  ["allow", turn("completed", ...asking.items), "running running allowed"],
  ["cancel", turn("completed", ...asking.items), "cancelled cancelled cancelled"],
  ["deny", turn("completed", call("failed")), "completed denied"],
])(
  "the user's %s holds whatever the host makes of the request: %#",
  async (decision, later, expected) => {
    const store = observing(asking);
    await answer(store, decision);
    store.observe("s", [later]);
    expect(outline(store.turns("s"))).toBe(expected);
  },
);

test("a turn that is regenerated under its old id inherits nothing, while one that only returns does", async () => {
  const done = turn("completed", call("succeeded"), approval("allowed"));
  const store = observing(asking);
  await answer(store, "allow");
  openTopic(store, "a");

  for (const turns of [[done], [], [done]]) store.observe("s", turns);
  expect(choicesOf(store)).toEqual({ "topic:a": true });

  for (const turns of [[], [asking]]) store.observe("s", turns);
  expect([outline(store.turns("s")), choicesOf(store)]).toEqual([
    "waiting awaiting-approval pending",
    {},
  ]);
});

test("two versions of one turn each keep their overlay, and a repeated id is told apart", async () => {
  const onDiagnostic = vi.fn();
  const store = createActivityStore({ onDiagnostic });
  const versions = [turn("error"), turn("error", reasoning)];
  const [first] = versions.map((each) => store.overlay("s", each));
  expect(store.overlay("s", versions[0])).toBe(first);

  store.observe("s", versions);
  await settled();
  expect(store.turns("s").map(({ id }) => id)).toEqual(["t", "t~1"]);
  expect(onDiagnostic).toHaveBeenCalledExactlyOnceWith({
    code: "bad-turn",
    message: 'Two turns have the id "t".',
    sessionId: "s",
  });
});

test("the store's own turns stay its own when a host hands them back, or once gave an empty list", async () => {
  const store = observing();
  store.dispatch("s", [begin(), say("x")]);
  store.observe("s", store.turns("s"));
  store.dispatch("s", [start("a"), ask("q", "a")]);

  const handler = vi.fn();
  await answer(store, "allow", handler);
  expect([outline(store.turns("s")), handler.mock.calls.length]).toEqual([
    "running running allowed",
    1,
  ]);
});

test("a session that gets events stays the store's, even when copies of its turns are handed back", () => {
  const store = createActivityStore();
  store.dispatch("s", [begin(), say("x")]);
  const copies = structuredClone(store.turns("s"));
  store.dispatch("s", start("a"));
  store.observe("s", copies);
  store.observeTurn("s", copies[0]);
  expect(store.turns("s")[0].items).toHaveLength(2);
});

test("loaded history gives way to the host's turns, and they to the next load", async () => {
  const store = createActivityStore();
  store.load("s", [turn("completed")]);
  store.observe("s", [asking]);
  await answer(store, "deny");
  expect(outline(store.turns("s"))).toBe("waiting denied denied");

  store.load("s", [turn("completed")]);
  expect(outline(store.turns("s"))).toBe("completed");
});

test("going back to a version that is still live keeps what was noted on it", () => {
  const store = observing(asking, { ...turn("completed"), id: "next" });
  openTopic(store, "a");
  for (const turns of [[{ ...turn("completed"), id: "other" }], [asking]])
    store.observe("s", turns);
  expect(choicesOf(store)).toEqual({ "topic:a": true });
});

test.each([
  [40, 40],
  [5000, undefined],
])("a call that comes and goes within a gap of %i ms is timed as %s", (gap, expected) => {
  vi.useFakeTimers();
  const store = observing(turn("running"));
  vi.advanceTimersByTime(gap);
  store.observe("s", [turn("running", call("succeeded"))]);
  vi.useRealTimers();
  expect(durationOf(store.turns("s")[0].items[0])).toBe(expected);
});
