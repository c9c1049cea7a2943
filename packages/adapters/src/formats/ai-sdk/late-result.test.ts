import { expect, test } from "vitest";
import { readTranscript } from "../../index.ts";

const call = (toolCallId) => ({
  type: "tool-input-available",
  toolCallId,
  toolName: "rm",
  input: {},
});

test.each([
  [["a"], "unknown"],
  [["a", "b"], "waiting"],
])("a file that stops after the host's result for one of %j is %s, not running", (ids, status) => {
  const chunks = [
    ...ids.map(call),
    { type: "finish" },
    { type: "tool-output-available", toolCallId: "a", output: 1 },
  ];
  expect(readTranscript(JSON.stringify(chunks)).turns.map((turn) => turn.status)).toEqual([status]);
});

test("a late result ends a turn that waited on a request whose call was lost", () => {
  const chunks = [
    { type: "tool-approval-request", approvalId: "q", toolCallId: "a" },
    { type: "finish" },
    { type: "tool-output-available", toolCallId: "a", output: 1 },
  ];
  expect(readTranscript(JSON.stringify(chunks)).turns).toMatchObject([
    { status: "completed", items: [{ status: "allowed" }, { status: "succeeded" }] },
  ]);
});
