import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultOpen, groupChildren, groupTopics, reduceEvents } from "../index.ts";
import {
  anyEvents,
  ask,
  finish,
  run,
  say,
  script,
  start,
  think,
  turnOf,
} from "../testing/events.ts";
import { describeTopic, finalAnswerOf } from "./describe-topic.ts";

const drawn = (blocks) =>
  blocks
    .map((block) => (block.items ? `[${block.items.map(({ id }) => id).join(" ")}]` : block.id))
    .join(" ");
const shape = (...events) => drawn(groupTopics(turnOf(...events)));

describe("grouping", () => {
  test.each([
    ["R1 T1 T2 R2 T3 x1", "[R1 T1 T2] [R2 T3] x1"],
    ["T1 T2 x1", "[T1 T2] x1"],
    ["R1 R2 T1", "[R1 R2 T1]"],
    ["R1 x1", "[R1] x1"],
    ["R1 x1 T1 T2", "x1 [R1 T1 T2]"],
    ["R1 x1 R2 T1", "[R1] x1 [R2 T1]"],
    ["R1 T1 x1 T2", "[R1 T1] x1 [T2]"],
    ["R1 T1 A1 T2 A2", "[R1 T1 T2] A1 A2"],
    ["R1 T1 N1 T2", "[R1 T1 T2] N1"],
    ["R1 x1 A1 T1", "x1 [R1 T1] A1"],
  ])("%s is shown as %s", (timeline, expected) => {
    expect(shape(script(timeline))).toBe(expected);
  });

  test("a topic keeps its id when it moves below its commentary", () => {
    expect(groupTopics(turnOf(script("R1 x1")))[0].id).toBe("R1");
    expect(groupTopics(turnOf(script("R1 x1 T1")))[1].id).toBe("R1");
  });

  test("blank text or reasoning between tools is no row and no boundary", () => {
    expect(shape(start("a"), say("x", " \n"), start("b"), think("r", "\n"), start("c"))).toBe(
      "[a b c]",
    );
  });

  test("interleaved deltas each append to their own item", () => {
    const turn = turnOf(think("r", "one "), say("x", "An "), think("r", "two"), say("x", "answer"));
    expect(turn.items.map(({ text }) => text)).toEqual(["one two", "An answer"]);
  });

  test("a subagent's items are grouped inside its call, and its approval stands outside", () => {
    const inside = { parentId: "task" };
    const turn = turnOf(
      start("task"),
      think("r", "hm", inside),
      start("c", inside),
      ask("q", "c", inside),
      say("x", "ok", inside),
    );

    expect(drawn(groupTopics(turn))).toBe("[task] q");
    expect(drawn(groupChildren(turn, turn.items[0]))).toBe("[r c] x");
  });

  test("items whose parent is missing, or whose parents form a ring, are still shown", () => {
    const turn = turnOf(
      start("a", { parentId: "b" }),
      start("b", { parentId: "a" }),
      say("x", "hi", { parentId: "gone" }),
    );
    expect(drawn(groupTopics(turn))).toBe("[a] x");
    expect(drawn(groupChildren(turn, turn.items[0]))).toBe("[b]");
  });

  test("a delta leaves the other topics their identity", () => {
    const before = run(script("R1 T1 R2 T2 x1"));
    const [first, second] = groupTopics(before[0]);
    const after = groupTopics(reduceEvents(before, [say("x1")])[0]);

    expect(after[0]).toBe(first);
    expect(after[1]).toBe(second);
  });

  test("no visible item is lost or shown twice, and the timeline is left as it was", () => {
    fc.assert(
      fc.property(anyEvents, (events) => {
        for (const turn of reduceEvents([], events)) {
          const copy = structuredClone(turn);
          const flatten = (blocks) =>
            blocks
              .flatMap((block) => block.items ?? [block])
              .flatMap((item) => [
                item,
                ...(item.type === "tool" ? flatten(groupChildren(turn, item)) : []),
              ]);

          const isProse = ({ type }) => type === "text" || type === "reasoning";
          const visible = turn.items.filter(
            (item) => !isProse(item) || item.redacted || item.text.trim(),
          );
          const ids = (items) =>
            items
              .map(({ id }) => id)
              .join("\n")
              .split("\n")
              .sort();

          expect(ids(flatten(groupTopics(turn)))).toEqual(ids(visible));
          expect(turn).toEqual(copy);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe("a topic's phase", () => {
  const phaseOf = (...events) =>
    describeTopic(groupTopics(turnOf(...events)).find((block) => block.items).items).phase;

  test("a tool start or non-blank text completes the reasoning before it", () => {
    expect(phaseOf(think("r"))).toBe("thinking");
    expect(phaseOf(think("r"), say("x", " "))).toBe("thinking");
    expect(phaseOf(think("r"), say("x"))).toBe("thought");
    expect(phaseOf(think("r"), start("a"))).toBe("thought");
    expect(phaseOf(start("a"))).toBe("working");
  });

  test("it never goes back to thinking", () => {
    expect(phaseOf(script("R1"), think("R2"))).toBe("thought");
    expect(phaseOf(think("r"), say("x"), think("r"))).toBe("thought");
  });
});

test("the final answer is the text that ends a completed turn", () => {
  expect(finalAnswerOf(turnOf(script("x1 R1 x2"), finish()))?.id).toBe("x2");
  expect(finalAnswerOf(turnOf(script("x1 T1"), finish()))).toBeUndefined();
  expect(finalAnswerOf(turnOf(script("x1")))).toBeUndefined();
  expect(finalAnswerOf(turnOf(script("x1"), finish("cancelled")))).toBeUndefined();
});

test("by default only the active topic is open, and the steps section while it runs or after it fails", () => {
  const topic = (phase, active) =>
    defaultOpen({ part: "topic", items: [], phase, active, turnStatus: "running" });
  const steps = (turnStatus) => defaultOpen({ part: "steps", turnStatus });

  expect([
    topic("thinking", true),
    topic("thought", true),
    topic("working", true),
    topic("thought", false),
  ]).toEqual([false, true, true, false]);
  expect(["running", "waiting", "error", "completed", "cancelled"].map(steps)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
