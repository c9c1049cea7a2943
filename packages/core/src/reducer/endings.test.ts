import { expect, test } from "vitest";
import { summarizeTurn } from "../index.ts";
import { callOf, checkTurn } from "../internal.ts";
import {
  answer,
  ask,
  begin,
  end,
  finish,
  run,
  say,
  start,
  statuses,
  turnOf,
  user,
} from "../testing/events.ts";

const cards = (turn) => turn.items.filter(({ type }) => type === "notice");

test("completed with a pending approval is waiting, and nothing runs", () => {
  const turn = turnOf(start("other"), say("x"), start("a"), ask("q", "a"), finish());
  expect(turn.status).toBe("waiting");
  expect(statuses(turn)).toEqual(["interrupted", "awaiting-approval", "pending"]);
  expect(turn.items.some((item) => item.streaming)).toBe(false);
});

test("completed with a call that the host has yet to run is waiting", () => {
  const turn = turnOf(start("a", { status: "pending" }), finish());
  expect([turn.status, ...statuses(turn)]).toEqual(["waiting", "pending"]);
});

test("a subagent waits with its approval", () => {
  const turn = turnOf(start("task"), start("a", { parentId: "task" }), ask("q", "a"), finish());
  expect(statuses(turn)).toEqual(["pending", "awaiting-approval", "pending"]);
});

test("completed with other open calls interrupts them", () => {
  const turn = turnOf(start("a"), finish());
  expect([turn.status, ...statuses(turn)]).toEqual(["completed", "interrupted"]);
  expect(cards(turn)).toEqual([]);
});

test("cancelled cancels open calls and approvals, with no card", () => {
  const turn = turnOf(start("a"), start("b"), ask("q", "b"), finish("cancelled"));
  expect(statuses(turn)).toEqual(["cancelled", "cancelled", "cancelled"]);
  expect(cards(turn)).toEqual([]);
});

test("a real result after a cancellation shows, and the turn stays cancelled", () => {
  const turn = turnOf(start("a"), finish("cancelled"), end("a", { output: "late" }), finish());
  expect(turn.status).toBe("cancelled");
  expect(turn.items[0]).toMatchObject({ status: "succeeded", output: "late" });
});

test("what starts after an ending does not spin", () => {
  const turn = turnOf(finish("cancelled"), start("a"), ask("q", "a"), say("x"));
  expect(statuses(turn)).toEqual(["cancelled", "cancelled"]);
  expect(turn.items.at(-1).streaming).toBe(false);
});

test.each([
  "max-iterations",
  "error",
  "tool-denied",
  "rate-limited",
  "timeout",
  "max-tokens",
  "refused",
  "interrupted",
])("%s keeps finished steps, stops the rest, and makes one card", (reason) => {
  const turn = turnOf(
    start("a"),
    end("a"),
    start("b"),
    ask("q", "b"),
    finish(reason, "Why"),
    finish(reason, "Why"),
  );
  expect([turn.status, ...statuses(turn)]).toEqual([reason, "succeeded", "interrupted", "expired"]);
  expect(cards(turn)).toMatchObject([{ reason, text: "Why" }]);
});

test("a failure that is reported as a notice and as the ending is shown once", () => {
  const turn = turnOf({ type: "notice", level: "error", text: "Quota" }, finish("error", "Quota"));
  expect(cards(turn)).toMatchObject([{ level: "error", text: "Quota", reason: "error" }]);
});

test.each([
  ["new activity", say("x")],
  ["a start with its id", begin()],
])("%s makes a waiting turn run again", (_, event) => {
  const turns = run(start("a"), ask("q", "a"), finish(), event);
  expect(turns.map(({ status }) => status)).toEqual(["running"]);
});

test("a new turn settles the one before", () => {
  const [waiting] = run(start("a"), ask("q", "a"), finish(), begin("next"));
  expect([waiting.status, ...statuses(waiting)]).toEqual(["interrupted", "interrupted", "expired"]);
  expect(run(start("a"), end("a"), begin("next"))[0].status).toBe("unknown");
});

test("a message after an ending, or a start without an id, begins the next turn", () => {
  expect(run(user("one", "1"), finish(), user("two", "2"))).toHaveLength(2);
  expect(run(finish(), { type: "turn-start" })).toHaveLength(2);
  expect(run({ type: "turn-start" })).toHaveLength(1);
});

test("a result for a call whose approval is pending means that it was allowed, by an unknown method", () => {
  const [, approval] = turnOf(start("a"), ask("q", "a"), end("a")).items;
  expect(approval.status).toBe("allowed");
  expect(approval.method).toBeUndefined();
});

test("a denial that is recorded late corrects what was inferred", () => {
  const turn = turnOf(
    start("a"),
    ask("q", "a"),
    end("a", { error: "rejected" }),
    answer("q", "denied", { method: "user" }),
  );
  expect(statuses(turn)).toEqual(["denied", "denied"]);
});

test("an approval never revives a request that has lapsed", () => {
  expect(
    statuses(turnOf(start("a"), ask("q", "a"), finish("error"), answer("q", "allowed"))),
  ).toEqual(["interrupted", "expired"]);
});

test("an allowed call runs, once the rest of its batch is answered", () => {
  const batch = { batchId: "1" };
  const asked = [
    start("a"),
    start("b"),
    ask("p", "a", batch),
    ask("q", "b", batch),
    finish(),
    answer("p", "allowed"),
  ];
  expect([turnOf(asked).status, ...statuses(turnOf(asked))]).toEqual([
    "waiting",
    "pending",
    "awaiting-approval",
    "allowed",
    "pending",
  ]);

  const turn = turnOf(asked, answer("q", "denied"));
  expect([turn.status, ...statuses(turn)]).toEqual([
    "running",
    "running",
    "denied",
    "allowed",
    "denied",
  ]);
});

test("a renewed request makes an interrupted turn wait again", () => {
  const turn = turnOf(start("a"), ask("q", "a"), finish("interrupted"), ask("q", "a"));
  expect([turn.status, ...statuses(turn)]).toEqual([
    "waiting",
    "awaiting-approval",
    "expired",
    "pending",
  ]);
  expect(cards(turn)).toEqual([]);
});

test("a request for a call that already has a result is about the next one, and can be answered", () => {
  const asked = [start("a", { input: "ls" }), end("a", { error: "Sandbox" }), ask("q", "a")];
  expect(statuses(checkTurn(turnOf(asked)).turn)).toEqual(["failed", "pending"]);
  expect(statuses(turnOf(asked, answer("q", "denied"), start("a")))).toEqual([
    "failed",
    "denied",
    "denied",
  ]);

  const turn = turnOf(asked, start("a", { input: "rm" }));
  expect(callOf(turn.items[1], turn)).toMatchObject({ input: "rm", status: "awaiting-approval" });
});

test("a refusal that is recorded late outranks a plain result, but not a stated success", () => {
  const refuse = (result) =>
    statuses(
      turnOf(
        start("a"),
        ask("q", "a"),
        end("a", result),
        answer("q", "denied", { method: "user" }),
      ),
    );
  expect(refuse({ output: "The user said no" })).toEqual(["denied", "denied"]);
  expect(refuse({ status: "succeeded" })).toEqual(["succeeded", "denied"]);
});

test("the user's approval is recorded even where the next turn overtook it", () => {
  const [turn] = run(
    start("a"),
    ask("q", "a"),
    finish(),
    begin("2"),
    end("a"),
    answer("q", "allowed", { method: "user" }),
  );
  expect(statuses(turn)).toEqual(["succeeded", "allowed"]);
});

test("arguments that change after an approval do not inherit it", () => {
  const approved = [
    start("a", { input: { command: "ls" } }),
    ask("q", "a"),
    answer("q", "allowed", { method: "user" }),
  ];
  const turn = turnOf(approved, start("a", { input: { command: "rm" } }));

  expect(turn.items[1].input).toEqual({ command: "ls" });
  expect([turnOf(approved), turn].map((each) => summarizeTurn(each).toolCalls.approved)).toEqual([
    1, 0,
  ]);
});
