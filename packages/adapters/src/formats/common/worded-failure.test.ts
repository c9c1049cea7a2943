import { describe, expect, test } from "vitest";
import { readTranscript } from "../../index.ts";
import { itemsOf } from "../../testing/outline.ts";

const FORMATS = {
  "AG-UI": (name, content) => [
    { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: name },
    { type: "TOOL_CALL_RESULT", toolCallId: "c", content },
  ],
  "OpenAI Responses": (name, output) => [
    { type: "function_call", call_id: "c", name, arguments: "{}" },
    { type: "function_call_output", call_id: "c", output, status: "completed" },
  ],
  "Chat Completions": (name, content) => [
    {
      role: "assistant",
      tool_calls: [{ id: "c", type: "function", function: { name, arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "c", content },
  ],
};

describe.each(Object.entries(FORMATS))("on %s", (_format, records) => {
  const callOf = (name, text) =>
    itemsOf(readTranscript(JSON.stringify(records(name, text))).turns, "tool")[0];

  test("a result that is nothing but an error is a failure, and keeps its words", () => {
    for (const [name, text] of [
      ["refund", "Error: The card has expired"],
      ["login", "TypeError: user is undefined\n    at login (auth.js:4:2)\n"],
      ["run", 'Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 1'],
      ["get_logs", "Error: Function failed."],
      ["get_logs", "Error: No such service\n Please fix your mistakes."],
      ["book", "1 validation error: [...]\n\nFix the errors and try again."],
      ["book", "Error executing tool book: No seats"],
    ])
      expect(callOf(name, text)).toMatchObject({ status: "failed", output: text });
  });

  test("a result that only mentions or quotes an error is not", () => {
    for (const [name, text] of [
      ["lint", "Errors: 0"],
      ["deploy", "Deployed. Last Error: none"],
      ["read_file", "Error: a guide\n\nThis page lists our errors."],
      ["get_logs", "Error: The card has expired"],
      ["getLastError", "TypeError: user is undefined"],
    ])
      expect(callOf(name, text)).toMatchObject({ status: "succeeded", output: text });
  });
});
