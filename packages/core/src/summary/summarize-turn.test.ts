import { expect, test } from "vitest";
import { approvalMethods, endReasons, reduceEvents, summarizeTurn } from "../index.ts";
import { answer, ask, end, finish, start, turnOf, user } from "../testing/events.ts";
import { formatDuration } from "../display/duration.ts";

test("events record each figure of the summary", () => {
  const [turn] = reduceEvents(
    [],
    [
      { type: "turn-start", turnId: "t", at: 1000, maxIterations: 8 },
      user("Fix it"),
      { type: "iteration" },
      { type: "iteration" },
      [
        start("a"),
        ask("p", "a"),
        answer("p", "allowed", { method: "user" }),
        end("a", { approvalMethod: "auto" }),
      ],
      [start("b", { approvalMethod: "session" }), end("b", { error: "No" })],
      [start("c"), ask("q", "c"), answer("q", "denied", { method: "user" })],
      [start("d"), end("d", { status: "denied", deniedBy: "policy" })],
      [start("e"), end("e"), start("f"), end("f"), start("g")],
      { type: "usage", inputTokens: 100, outputTokens: 1, cacheReadTokens: 900, cost: 0.25 },
      { type: "usage", inputTokens: 20, cacheWriteTokens: 7, cost: 0.25 },
      { type: "usage", outputTokens: 30, total: true },
      { ...finish("timeout", "Took too long"), at: 4000 },
    ].flat(),
  );

  expect(summarizeTurn(turn, { conversationId: "s", now: 9e9 })).toEqual({
    turnId: "t",
    conversationId: "s",
    userMessage: "Fix it",
    startedAt: 1000,
    endedAt: 4000,
    durationMs: 3000,
    iterations: 2,
    maxIterations: 8,
    progressPercent: 25,
    toolCalls: {
      total: 7,
      executed: 4,
      succeeded: 3,
      failed: 1,
      approved: 1,
      autoApproved: 1,
      attempted: 2,
      denied: 1,
      blocked: 1,
      successRate: 75,
    },
    inputTokens: 120,
    outputTokens: 30,
    totalTokens: 1057,
    cacheReadTokens: 900,
    cacheWriteTokens: 7,
    cost: 0.5,
    endReason: "timeout",
    errorMessage: "Took too long",
  });
});

test("a running turn is measured against the given time, and has defaults", () => {
  const turn = { id: "t", status: "running", items: [], startedAt: 100 };
  expect(summarizeTurn(turn, { now: 350 })).toMatchObject({
    durationMs: 250,
    endReason: "in-progress",
    maxIterations: 10,
    toolCalls: { successRate: 0 },
  });
  expect(summarizeTurn(turn).durationMs).toBeUndefined();
  expect(summarizeTurn(turnOf({ type: "iteration", maxIterations: 0 })).progressPercent).toBe(0);
});

test("end reasons have their names and classes", () => {
  const having = (trait) => Object.keys(endReasons).filter((reason) => endReasons[reason][trait]);
  expect(
    Object.values(endReasons)
      .map(({ displayName }) => displayName)
      .join(),
  ).toBe(
    "In Progress,Completed,Cancelled,Max Iterations Reached,Error,Tool Denied,Rate Limited,Timed Out,Token Limit Reached,Refused,Interrupted,Ending Not Recorded",
  );
  expect(having("isSuccess")).toEqual(["completed"]);
  expect(having("isError")).toEqual(["error", "rate-limited", "timeout"]);
  expect(having("isTerminal")).toEqual(Object.keys(endReasons).slice(1));
});

test("every approval method but the user's is automatic", () => {
  expect(
    Object.values(approvalMethods).map(({ displayName, isAutomatic }) => [
      displayName,
      isAutomatic,
    ]),
  ).toEqual([
    ["Auto-approved", true],
    ["User approved", false],
    ["Session remembered", true],
    ["Always allowed", true],
    ["Trusted tool", true],
  ]);
});

test.each([
  [250, "250ms"],
  [999.7, "1.0s"],
  [1400, "1.4s"],
  [59_990, "1 min"],
  [150_000, "2 min 30 s"],
  [599_999, "9 min 59 s"],
  [45.5 * 60_000, "45 min"],
  [3_599_999, "59 min"],
  [3_600_000, "1 h"],
  [125 * 60_000 + 59_000, "2 h 5 min"],
  [24 * 3_600_000 + 60_000, "1 day"],
  [76 * 3_600_000, "3 days 4 h"],
  [585_352.6 * 60_000, "1 year 41 days"],
])("%d ms reads %s", (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});
