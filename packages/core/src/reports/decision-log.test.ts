import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reduceEvents } from "../reducer/reduce-events.ts";
import { TOKEN } from "../secrets/testing/samples.ts";
import { decisionLog } from "./decision-log.ts";
import { selectTurns } from "./select-turns.ts";
import { sharedTurn } from "./shared-turn.ts";
import { plantedTurn, THOUGHT } from "./testing/planted.ts";
import { turnToMarkdown } from "./turn-markdown.ts";

const turnOf = (...events) => reduceEvents([], events)[0];
const say = (delta, more) => ({ type: "text-delta", id: delta, delta, ...more });
const think = (delta) => ({ type: "reasoning-delta", id: delta, delta });
const start = (callId, more) => ({ type: "tool-start", callId, name: "Bash", ...more });
const end = (callId, more) => ({ type: "tool-end", callId, ...more });
const done = { type: "turn-end", reason: "completed" };

const reasons = (...events) =>
  decisionLog(turnOf(...events)).decisions.map((d) => `${d.rationaleSource}: ${d.rationale}`);
const NONE = "none: No rationale was given.";

describe("a rationale", () => {
  test("is the host's, or else the call's own, or else the text before it", () => {
    const input = { description: "List files" };
    expect(
      reasons(
        say("Looking."),
        start("a", { rationale: "Asked to", input }),
        start("b", { rationale: " ", input }),
        start("c"),
      ),
    ).toEqual(["host: Asked to", "arguments: List files", "text: Looking."]);
  });

  test("is never reasoning", () => {
    expect(reasons(think("Hmm"), start("a"))).toEqual([NONE]);
    expect(reasons(say("<thinking>Hmm</thinking>"), start("a"))).toEqual([NONE]);
    expect(reasons(say("Go. <think>Hmm"), start("a"))).toEqual(["text: Go."]);
  });

  test("skips thinking that spans several texts", () => {
    expect(
      reasons(say("<think>a"), start("a"), say("b"), start("b"), say("c</think>Go"), start("c")),
    ).toEqual([NONE, NONE, "text: Go"]);
  });

  test("is not borrowed from an earlier step or another agent", () => {
    expect(reasons(say("Go"), start("a"), think("Hmm"), start("b"))).toEqual(["text: Go", NONE]);
    expect(reasons(say("Go"), start("a"), start("b", { parentId: "a" }))[1]).toBe(NONE);
    expect(reasons(say("Go"), start("a"), end("a", { at: 2 }), start("b", { at: 3 }))[1]).toBe(
      NONE,
    );
  });
});

test("a decision holds the outcome, the duration, the approval and the alternatives", () => {
  const { decisions } = decisionLog(
    turnOf(
      start("a", { at: 0, input: { command: "ls", password: "hunter2" }, alternatives: ["find"] }),
      { type: "approval-request", requestId: "r", callId: "a" },
      { type: "approval-end", requestId: "r", status: "allowed", method: "user" },
      end("a", { output: "a.txt", durationMs: 40 }),
      start("b", { parentId: "a" }),
      end("b", { error: "No such file" }),
      start("c"),
      { type: "approval-request", requestId: "s", callId: "c" },
      { type: "approval-end", requestId: "s", status: "denied", reason: "Too risky" },
    ),
  );

  expect(decisions).toMatchObject([
    {
      callId: "a",
      tool: "Bash",
      outcome: "succeeded",
      result: "a.txt",
      durationMs: 40,
      approvalMethod: "user",
      alternatives: ["find"],
    },
    { outcome: "failed", error: "No such file", parentCallId: "a", parameters: null },
    { outcome: "denied", error: "Too risky", approvalStatus: "denied", approvalMethod: undefined },
  ]);
  expect(JSON.stringify(decisions)).not.toContain("hunter2");
});

test("thinking tags cannot hide a command from the log", () => {
  const input = { command: "echo '<think>'; rm -rf build; echo '</think>'" };
  expect(decisionLog(turnOf(start("a", { input }))).decisions[0].parameters).toEqual(input);
});

test.each([undefined, false])("a cycle and a BigInt become JSON, with redact %s", (redact) => {
  const input = { size: 1n };
  Object.assign(input, { self: input });
  const log = decisionLog(turnOf(start("a", { input }), end("a", { output: input })), { redact });
  expect(JSON.stringify(log)).toMatch(/circular/i);
});

describe("the narrative", () => {
  const turn = turnOf(
    { type: "user", id: "u", text: "It is broken. Fix it. Thanks. Bye.", at: 0 },
    start("a", { name: "Read", input: { path: "a.ts" } }),
    end("a", { output: "x" }),
    start("b"),
    end("b", { error: "Boom" }),
    say("Fixed."),
    { ...done, at: 1500 },
  );

  test("tells the goal, the steps and the outcome", () => {
    expect(decisionLog(turn).narrative).toBe(
      "The user asked: “It is broken. Fix it.” The agent read 1 file and ran 1 command; 1 of its 2 tool calls failed. The turn completed with an answer after 1.5s.",
    );
  });

  test("invents no goal, and says why a turn failed", () => {
    const failed = turnOf(say("Hi"), { type: "turn-end", reason: "error", message: "Overloaded" });
    expect(decisionLog(failed).narrative).toBe(
      "The agent called no tools. The turn ended with an error: “Overloaded”.",
    );
  });

  test("may be the host's, which is masked and bounded, and may fail", () => {
    const { narrative } = decisionLog(turn, { narrative: () => `${TOKEN} ${"a ".repeat(900)}` });
    expect(narrative).toHaveLength(1000);
    expect(narrative).not.toContain(TOKEN);
    expect(decisionLog(turn, { narrative: () => JSON.parse("{") })).toEqual(decisionLog(turn));
  });
});

test("no reasoning or secret reaches the log, a shared turn or its Markdown", () => {
  fc.assert(
    fc.property(plantedTurn, ({ turn, secret }) => {
      const log = decisionLog(turn);
      const shared = sharedTurn(turn);
      const all = JSON.stringify([log, shared, turnToMarkdown(turn)]);

      expect(all).not.toContain(THOUGHT);
      expect(all).not.toContain(secret);
      expect(shared.items.map(({ type }) => type)).toEqual(turn.items.map(({ type }) => type));
      expect(log.narrative.length).toBeLessThanOrEqual(1000);
      for (const { rationale } of log.decisions) expect(rationale.length).toBeLessThanOrEqual(500);
    }),
    { numRuns: 300 },
  );
});

describe("a turn as Markdown", () => {
  test("keeps reasoning only when asked", () => {
    const turn = turnOf(think("Hmm"), say("**Hi**"), done);
    expect(turnToMarkdown(turn)).toBe("**Assistant**\n\n**Hi**\n");
    expect(turnToMarkdown(turn, { reasoning: true })).toContain("> Hmm");
  });

  test("escapes HTML and images outside code, and lets no fence run on", () => {
    const text = turnToMarkdown(
      turnOf(say("<b> ![a](u) `<i>`\n```\n<u>"), start("a"), end("a", { output: "```" }), done),
    );
    expect(text).toContain("\\<b> \\![a](u) `<i>`\n```\n<u>\n```\n\n**Tool: Bash** (succeeded)");
    expect(text).toContain("````text\n```\n````");
  });
});

test.each([
  ["", [2]],
  ["1", [1]],
  ["ALL", [1, 2, 3]],
  ["0", "belowOne"],
  ["-1", "belowOne"],
  ["4", "outOfRange"],
  ["1.5", "notANumber"],
])("the argument %j picks %j", (argument, expected) => {
  const turns = [turnOf(start("a")), turnOf(start("b")), turnOf(say("Hi"))];
  const { picked, problem } = selectTurns(turns, argument);
  expect(picked?.map(({ number }) => number) ?? problem).toEqual(expected);
});
