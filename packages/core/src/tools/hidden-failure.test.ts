import { describe, expect, test } from "vitest";
import { checkTurn, failureReason } from "../internal.ts";
import { answer, ask, end, start, turnOf } from "../testing/events.ts";

const mcp = (text, more) => ({ content: [{ type: "text", text }], ...more });
const itemOf = (name, output) => ({
  type: "tool",
  id: "a",
  callId: "a",
  name,
  status: "succeeded",
  output,
});
const hostTurn = (...items) => checkTurn({ id: "t", status: "running", items }).turn;

describe.each([
  [
    "events",
    (name, output) => turnOf(start("a", { name }), end("a", { output, status: "succeeded" })),
  ],
  ["an upsert", (name, output) => turnOf({ type: "upsert", item: itemOf(name, output) })],
  ["a host's turn", (name, output) => hostTurn(itemOf(name, output))],
])("through %s", (_path, turnWith) => {
  test.each([
    ["get_order", mcp("No such order", { isError: true }), "No such order"],
    ["get_order", JSON.stringify(mcp("No such order", { isError: true })), "No such order"],
    ["charge", mcp('{"error":{"message":"Declined"}}', { isError: true }), "Declined"],
    ["charge", { isError: true, message: "Declined", paymentId: "p" }, "Declined"],
    ["sandbox", { stdout: "Building", stderr: "No space", exitCode: 1 }, "Exit code 1: No space"],
    ["bash", '{"stdout":"","stderr":"not found","exit_code":127}', "Exit code 127: not found"],
    ["python", mcp('{"stdout":"","returncode":-9}'), "Exit code -9"],
    ["shell", { output: [{ stdout: "", outcome: { type: "exit", exitCode: 2 } }] }, "Exit code 2"],
    ["run_tests", { passed: 3, exitCode: 1 }, "Exit code 1"],
    ["exec", mcp("Script error:\nNo access\nat 1", { isError: true }), "Script error: No access"],
  ])("%s has failed with %j", (name, output, reason) => {
    const [call] = turnWith(name, output).items;
    expect([call.status, failureReason(call)]).toEqual(["failed", reason]);
    expect(call.output).toBe(output);
  });

  test.each([
    ["get_order", mcp("Found", { isError: false })],
    ["bash", { stdout: "", stderr: "a warning", exitCode: 0 }],
    ["bash", { stdout: '{"stdout":"","exitCode":1}', exitCode: 0 }],
    ["bash", { stdout: "still going", exitCode: null }],
    ["list_jobs", [{ stdout: "", exitCode: 1 }]],
    ["list_jobs", { jobs: [{ name: "lint", exitCode: 1, isError: true }] }],
    ["get_job", { job: "lint", status: "failed", exitCode: 1 }],
    ["ci_job", { id: 7, exitCode: 1 }],
    ["get_log_entry", { id: 7, isError: true, message: "Disk full" }],
    ["get_country", { code: 49 }],
    ["Read", '{"isError":true,"content":[]}'],
    ["KillShell", { stdout: "", exitCode: 137 }],
  ])("%s has succeeded with %j", (name, output) => {
    expect(turnWith(name, output).items[0].status).toBe("succeeded");
  });
});

test("an exit code counts whether it comes before the call's end, with it or after it", () => {
  const code = { type: "tool-update", callId: "a", exitCode: 127 };
  const orders = [[code, end("a")], [end("a", { exitCode: 127 })], [end("a"), code]];

  for (const events of orders) {
    expect(turnOf(start("a"), ...events).items[0]).toMatchObject({
      status: "failed",
      exitCode: 127,
    });
  }
});

test("a denied call whose refusal comes back as an error stays denied", () => {
  const output = mcp("The user said no", { isError: true });
  const turn = turnOf(
    start("a"),
    ask("q", "a"),
    answer("q", "denied"),
    end("a", { output, status: "succeeded" }),
  );

  expect(turn.items[0].status).toBe("denied");
  expect(hostTurn(itemOf("pay", output), turn.items[1]).items[0].status).toBe("denied");
});

test("a host's failed call keeps its identity while a long turn streams", () => {
  const calls = Array.from({ length: 300 }, (_, at) => ({
    ...itemOf("pay", { isError: at === 7 }),
    id: `c${at}`,
  }));
  const text = (words) => ({ type: "text", id: "x", text: words, streaming: true });
  const [before, after] = ["a", "ab"].map((words) => hostTurn(...calls, text(words)));

  expect(after.items[7].status).toBe("failed");
  expect(after.items[7]).toBe(before.items[7]);
  expect(after.items.at(-1).text).toBe("ab");
});
