import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

test("an agent's own method is counted where it says something", () => {
  const { diagnostics } = readSaved(
    { sessionUpdate: "tool_call", toolCallId: "a", title: "Plan" },
    { jsonrpc: "2.0", id: 1, method: "_vendor/plan", params: { toolCallId: "a", plan: "Rest" } },
    { jsonrpc: "2.0", method: "_vendor/ping", params: { count: 1 } },
    { jsonrpc: "2.0", id: 2, method: "fs/write_text_file", params: { path: "/a", content: "A" } },
  );
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 1 }]);
});
