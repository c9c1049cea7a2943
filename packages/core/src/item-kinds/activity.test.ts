import { expect, test } from "vitest";
import {
  activityOf,
  activityTypes,
  completeActivity,
  createActivity,
  reduceEvents,
} from "../index.ts";
import { ask, run, start, turnOf } from "../testing/events.ts";

const typesWith = (trait) =>
  Object.keys(activityTypes).filter((type) => activityTypes[type][trait]);

test("each type has its name, its icon and its class", () => {
  expect(
    Object.values(activityTypes).map(({ displayName, icon }) => `${displayName}/${icon}`),
  ).toEqual([
    "Thinking/brain",
    "Tool Execution/wrench",
    "Awaiting Approval/question-mark",
    "Success/check",
    "Error/cross",
    "Warning/triangle",
    "Info/info",
    "Cancelled/slash",
  ]);
  expect(typesWith("isTerminal")).toEqual(["success", "error", "cancelled"]);
  expect(typesWith("isInProgress")).toEqual(["thinking", "tool", "approval"]);
  expect(typesWith("isProblem")).toEqual(["error", "warning", "cancelled"]);
});

test.each([
  ["thinking", {}, "Generating response...", true],
  ["tool", { toolName: "grep" }, "Executing grep", true],
  ["approval", { toolName: "rm" }, "Awaiting approval for rm", true],
  ["success", { message: "Saved" }, "Saved", false],
  ["error", { message: "Broken" }, "Broken", false],
  ["warning", { message: "Slow" }, "Slow", false],
  ["info", { message: "Note" }, "Note", false],
  ["cancelled", {}, "Operation cancelled by user", false],
])("the %s creator makes an activity of its type", (type, options, message, inProgress) => {
  const [item] = turnOf(createActivity[type]({ id: "a", at: 5, ...options })).items;
  expect(activityOf(item)).toMatchObject({
    id: "a",
    timestamp: 5,
    type,
    message,
    inProgress,
    icon: activityTypes[type].icon,
  });
});

test("an approval names the tool of its call", () => {
  const turn = turnOf(start("a"), ask("q", "a"));
  expect(activityOf(turn.items[1], turn)).toMatchObject({
    message: "Awaiting approval for Read",
    toolId: "a",
    toolName: "Read",
  });
});

test.each([
  ["tool", { success: true, durationMs: 250 }, { type: "success", success: true, durationMs: 250 }],
  [
    "tool",
    { success: false, durationMs: 9, error: "No file" },
    { type: "error", success: false, durationMs: 9, errorMessage: "No file" },
  ],
  ["thinking", { success: true, durationMs: 40 }, { success: true, durationMs: 40 }],
  ["approval", { success: false, durationMs: 40 }, { success: false, durationMs: 40 }],
])("a running %s activity is completed with %o", (type, outcome, expected) => {
  const turns = run(createActivity[type]({ id: "a", toolName: "grep", at: 5 }));
  const [done] = reduceEvents(turns, completeActivity(activityOf(turns[0].items[0]), outcome))[0]
    .items;

  expect(activityOf(done)).toMatchObject({ ...expected, inProgress: false });
  expect(completeActivity(activityOf(done), outcome)).toEqual([]);
});

test.each([
  [{ kind: "compaction" }, "Earlier context was summarised"],
  [{ kind: "retry", text: "HTTP 529" }, "HTTP 529"],
  [{ reason: "timeout" }, "Timed Out"],
  [
    { reason: "error", kind: "unreadable" },
    "The response was empty, or not in the format expected",
  ],
  [{}, "Error"],
])("the notice %j has the message %j", (facts, message) => {
  const notice = { type: "notice", id: "n", level: "error", text: "", ...facts };
  expect(activityOf(notice)).toMatchObject({ message, errorMessage: message });
});
