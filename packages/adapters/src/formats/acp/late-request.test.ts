import { expect, test } from "vitest";
import { readTranscript } from "../../index.ts";

const message = (method, params, id) => ({
  jsonrpc: "2.0",
  id,
  method,
  params: { sessionId: "s", ...params },
});
const update = (sessionUpdate, fields) =>
  message("session/update", { update: { sessionUpdate, ...fields } });

test("a request about a call of an earlier turn is read without a fault", () => {
  const records = [
    update("tool_call", { toolCallId: "c", title: "Run" }),
    update("user_message_chunk", { content: { type: "text", text: "Next" } }),
    message("session/request_permission", { options: [], toolCall: { toolCallId: "c" } }, 0),
    update("tool_call_update", { toolCallId: "c", status: "failed" }),
  ];
  const { turns, diagnostics } = readTranscript(JSON.stringify(records));

  expect(diagnostics).toEqual([]);
  expect(turns[0].items[0].status).toBe("failed");
});
