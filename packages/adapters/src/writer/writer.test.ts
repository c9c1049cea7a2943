import { reduceEvents } from "@stepfold/core";
import { expect, test } from "vitest";
import { defineFormat, endingFor, failureOf, readTranscript } from "../index.ts";
import { outline } from "../testing/outline.ts";
import { replay } from "../testing/replay.ts";
import { COMPLETED } from "./turn-tracker.ts";

/** Each of its records is a function of the writer. */
const scripted = defineFormat({
  name: "scripted",
  detect: () => 0,
  read: (writer) => ({ push: (step) => step(writer), writer }),
});
const run = (...steps) => replay(scripted.createAdapter(), steps);

test("pieces join until something else comes, and a cut-off turn is interrupted", () => {
  const turns = run((writer) => {
    writer.modelCall({ id: "m" });
    for (const piece of ["a", "b"]) writer.text(piece);
    writer.reasoning("c");
    writer.text("d");
    writer.expect(COMPLETED);
    writer.startCall({ name: "ls" });
  });
  expect(outline(turns).flat().slice(0, -1)).toEqual([
    "interrupted",
    "text ab",
    "reasoning c",
    "text d",
    "tool ls interrupted",
  ]);
  expect(turns[0].items.slice(0, 4).map(({ id }) => id)).toEqual([
    "m:text-1",
    "m:reasoning-2",
    "m:text-3",
    "m:call-4",
  ]);
});

test("restated text is shown once, also after its end and after its turn's", () => {
  const turns = run((writer) => {
    writer.text("He", "t");
    writer.restate("text", "t", "Hello");
    writer.endProse("t");
    writer.restate("text", "t", "Hello!");
    writer.endTurn(COMPLETED);
    writer.restate("text", "t", "Hello!");
  });
  expect(outline(turns)).toEqual([["completed", "text Hello!"]]);
});

test("a turn waits only for the host's calls of the latest model call", () => {
  const ask = (name) => (writer) => {
    writer.modelCall();
    writer.startCall({ name, runBy: "host" });
    writer.endTurn(COMPLETED);
  };
  expect(outline(run(ask("a"), ask("b")))).toEqual([
    ["waiting", "tool a interrupted", "tool b pending"],
  ]);
});

test("a result without an id ends the oldest call of its name, in its own agent", () => {
  const turns = run((writer) => {
    const task = writer.startCall({ id: "task", name: "task" });
    const helper = writer.agent({ parentId: task });
    for (const agent of [helper, writer, writer]) agent.startCall({ name: "ls" });
    writer.endCall(undefined, { name: "ls", error: "No" });
    helper.endCall(undefined, { name: "ls" });
  });
  expect(outline(turns).flat().slice(2, 5)).toEqual([
    "tool ls succeeded in task",
    "tool ls failed",
    "tool ls interrupted",
  ]);
});

test("a reopened turn loses its card, and a late result reopens nothing", () => {
  const stop = (writer) => {
    writer.startCall({ id: "c", name: "ls" });
    writer.endTurn({ reason: "max-iterations" });
    writer.endCall("c");
  };
  const goOn = (writer) => {
    writer.reopenTurn();
    writer.text("Done");
    writer.endTurn(COMPLETED);
  };
  expect(run(stop)).toMatchObject([{ status: "max-iterations" }]);
  expect(outline(run(stop, goOn))).toEqual([["completed", "tool ls succeeded", "text Done"]]);
});

test("a reply to a result begins a turn, if the host has stopped the one that waited", () => {
  const adapter = scripted.createAdapter();
  const call = (writer) => {
    writer.startCall({ id: "c", name: "ls", runBy: "host" });
    writer.endTurn(COMPLETED);
  };
  const reply = (writer) => {
    writer.endCall("c");
    writer.text("Done");
    writer.endTurn(COMPLETED);
  };
  const stopped = reduceEvents(replay(adapter, [call]), [
    { type: "turn-end", reason: "cancelled" },
  ]);
  expect(outline(replay(adapter, [reply], stopped))).toEqual([
    ["cancelled", "tool ls succeeded"],
    ["completed", "text Done"],
  ]);
});

test("an Allow that is reported after its turn has failed is still recorded", () => {
  const turns = run((writer) => {
    writer.ask("q", { callId: writer.startCall({ name: "rm" }) });
    writer.endTurn({ reason: "error" });
    writer.endRequest("q", { status: "allowed", method: "user" });
  });
  expect(outline(turns).flat()).toContain("approval allowed");
});

test("a batch's answers are given together, in the order of asking, and again after a failed send", () => {
  const { writer } = scripted.createAdapter();
  for (const requestId of ["a", "b"]) writer.ask(requestId, { batchId: "batch" });
  const collect = (requestId, approved) => writer.requests.collect({ requestId, approved });

  expect(collect("b", false)).toBeUndefined();
  expect(collect("a", true).map(({ approved }) => approved)).toEqual([true, false]);
  expect(collect("a", false).map(({ approved }) => approved)).toEqual([false, false]);
  expect(() => collect("c", true)).toThrow(/waiting/);
});

test("a format may sort a whole file, and a record that it throws on costs only itself", () => {
  const spans = defineFormat({
    name: "spans",
    detect: (record) => ("span" in record ? 2 : 0),
    read(writer) {
      const held = [];
      return {
        push: ({ span }) => held.push({ name: span.name, at: span.at }),
        end() {
          for (const { name, at } of held.toSorted((a, b) => a.at - b.at)) {
            writer.at = at;
            writer.endCall(writer.startCall({ name }));
          }
          writer.expect(COMPLETED);
        },
      };
    },
  });
  const file = [{ name: "b", at: 20 }, null, { name: "a", at: 10 }]
    .map((span) => JSON.stringify({ span }))
    .join("\n");

  const { turns, diagnostics } = readTranscript(file, { formats: [spans] });
  expect(outline(turns)).toEqual([["completed", "tool a succeeded", "tool b succeeded"]]);
  expect(turns).toMatchObject([{ startedAt: 10, endedAt: 20 }]);
  expect(diagnostics).toMatchObject([{ code: "format-error", line: 2 }]);
});

test.each([
  [{ status: 429 }, "rate-limited"],
  [{ type: "rate_limit_error" }, "rate-limited"],
  [{ name: "ThrottlingException" }, "rate-limited"],
  [{ status: "RESOURCE_EXHAUSTED" }, "rate-limited"],
  ["Error code: 429 - slow down", "rate-limited"],
  ["You've hit your usage limit.", "rate-limited"],
  ["SyntaxError at line 429", "error"],
  ["Could not generate limits", "error"],
  [{ status: 400, message: "Unknown parameter: rate_limit" }, "error"],
  [{ status_code: 429, message: "Wait" }, "rate-limited"],
  [{ type: "timeout_error" }, "timeout"],
  [null, "error"],
])("the failure %j is %s", (error, reason) => {
  expect(failureOf(error).reason).toBe(reason);
});

test.each([
  ["max-tokens", ["MAX_TOKENS", "maxTokens", "ERROR_LIMIT"]],
  ["refused", ["content-filter", "ERROR_TOXIC"]],
  ["timeout", ["TIMEOUT"]],
  ["completed", ["stop", "COMPLETE", "endTurn", "TOOL_CALL", "tool-calls"]],
  ["unknown", ["SOMETHING_NEW", "", undefined, 7]],
])("a turn is %s after the stop words %j", (reason, words) => {
  for (const word of words) expect(endingFor(word)).toEqual({ reason });
});

test("a failure before the first word gets a turn, unless it repeats the latest turn's ending", () => {
  const fail = (message) => (writer) => writer.endTurn(failureOf(message));
  const answer = (writer) => {
    writer.text("Hi");
    writer.endTurn(COMPLETED);
  };
  const stopInput = (writer) => writer.finish();

  const turns = run(fail("a"), fail("a again"), stopInput, fail("b"), answer, fail("c"));
  expect(turns).toMatchObject([
    { status: "error", items: [{ text: "a" }] },
    { status: "error", items: [{ text: "b" }] },
    { status: "completed", items: [{ text: "Hi" }] },
    { status: "error", items: [{ text: "c" }] },
  ]);
});

test("a background call outlives its turn, and takes its subagent's calls with it", () => {
  const launch = (writer) => {
    writer.startCall({ id: "a", name: "agent", isBackground: true });
    writer.agent({ parentId: "a" }).startCall({ id: "b", name: "ls" });
    writer.endTurn(COMPLETED);
  };
  const kill = (writer) => writer.endCall("a", { status: "cancelled" });
  const shown = (status) => [["completed", `tool agent ${status}`, `tool ls ${status} in a`]];

  expect(outline(reduceEvents([], scripted.createAdapter().push(launch)))).toEqual(
    shown("running"),
  );
  expect(outline(run(launch, kill))).toEqual(shown("cancelled"));
  expect(outline(run(launch))).toEqual(shown("interrupted"));
});

test("a turn that the next prompt overtakes ends with its own last step", () => {
  const at = (time, step) => (writer) => {
    writer.at = time;
    step(writer);
  };
  const turns = run(
    at(1, (writer) => writer.user("Go")),
    at(2, (writer) => writer.whole("text", "Done")),
    at(9, (writer) => writer.user("Next")),
  );
  expect(turns).toMatchObject([{ startedAt: 1, endedAt: 2 }, { startedAt: 9 }]);
});
