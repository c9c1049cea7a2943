import { reduceEvents } from "@stepfold/core";
import { describe, expect, test } from "vitest";
import {
  createLangGraphAdapter,
  createOpenAiChatAdapter,
  createOpenAiResponsesAdapter,
  readTranscript,
} from "../../index.ts";
import { itemsOf, outline } from "../../testing/outline.ts";
import { replay } from "../../testing/replay.ts";

const read = (...records) => readTranscript(records.map((each) => JSON.stringify(each)).join("\n"));
const statuses = ({ turns }, type) => itemsOf(turns, type).map(({ status }) => status);

const completion = (more, finish_reason = "stop") => ({
  choices: [{ message: { role: "assistant", content: "Hi" }, finish_reason }],
  ...more,
});
const exec = (item) =>
  read({ type: "turn.started" }, { type: "item.completed", item: { id: "i", ...item } });
const bashCall = {
  type: "assistant",
  message: { content: [{ type: "tool_use", id: "c", name: "Bash" }] },
};
const bashResult = (more) => ({
  type: "user",
  message: { content: [{ type: "tool_result", tool_use_id: "c", ...more }] },
});

test("numbers written as text count", () => {
  const { turns } = read(completion({ usage: { prompt_tokens: "12", completion_tokens: "3" } }));
  expect(turns[0].usage).toEqual({ inputTokens: 12, outputTokens: 3 });
  const choices = [{ index: "0", message: { content: "Hi" } }];
  expect(outline(read({ choices }).turns)).toEqual([["unknown", "text Hi"]]);
  expect(statuses(exec({ type: "command_execution", exit_code: "2" }), "tool")).toEqual(["failed"]);
});

test.each([1.75e9, 1.75e12, "1750000000", "2025-06-15T15:06:40Z"])(
  "%j is the same time",
  (created) => {
    expect(read(completion({ created })).turns[0].startedAt).toBe(1.75e12);
  },
);

test("Responses items are told from a plain history under `messages`", () => {
  const question = { role: "user", content: "Go" };
  const call = { type: "function_call", call_id: "c", name: "ls", arguments: "{}" };
  const { format, turns } = read({ messages: [question, call] });

  expect([format, outline(turns)]).toEqual([
    "openai-responses",
    [["waiting", "user Go", "tool ls pending"]],
  ]);
  expect(read({ messages: [question] }).format).toBe("openai-chat");
});

describe("content of an unknown type is reported", () => {
  const rollout = (payload) =>
    read(
      { type: "event_msg", payload: { type: "task_started" } },
      { type: "response_item", payload },
    );
  const acp = (update) =>
    read({ sessionUpdate: "agent_message_chunk", content: { type: "text", text: "Hi" } }, update);
  const content = { type: "hologram" };

  test.each([
    ["a Codex exec item", () => exec(content)],
    ["a Codex response item", () => rollout(content)],
    ["a Codex message", () => rollout({ type: "message", role: "assistant", content: [content] })],
    ["an ACP message", () => acp({ sessionUpdate: "agent_message_chunk", content })],
    ["an ACP call", () => acp({ sessionUpdate: "tool_call", toolCallId: "c", content: [content] })],
  ])("in %s", (_name, run) => {
    expect(run().diagnostics).toMatchObject([
      { code: "unread-records", message: expect.stringContaining('"hologram"') },
    ]);
  });
});

describe("a status is not made better or worse than it was", () => {
  test.each([
    [{ type: "web_search_call", status: "searching" }, "interrupted"],
    [{ type: "code_interpreter_call", status: "interpreting" }, "interrupted"],
    [{ type: "image_generation_call", status: "generating", result: "AA==" }, "succeeded"],
  ])("for %j in a response that was cut short", (item, status) => {
    const response = { object: "response", status: "incomplete", output: [{ id: "c", ...item }] };
    expect(statuses(read(response), "tool")).toEqual([status]);
  });

  test.each([
    ["user rejected MCP tool call", "denied"],
    ["user cancelled MCP tool call", "cancelled"],
    ["connection refused", "failed"],
  ])("where Codex says %j", (message, status) => {
    const item = { type: "mcp_tool_call", tool: "send", status: "failed", error: { message } };
    expect(statuses(exec(item), "tool")).toEqual([status]);
  });

  test.each([
    ["MAX_TOKENS", "max-tokens"],
    ["guardrail_intervened", "refused"],
    ["MALFORMED_FUNCTION_CALL", "error"],
  ])("for a provider's own finish reason, %s", (reason, status) => {
    const message = {
      type: "ai",
      id: "a",
      content: "Hi",
      response_metadata: { finish_reason: reason },
    };
    expect(read(completion({}, reason)).turns[0].status).toBe(status);
    expect(read({ messages: [message] }).turns[0].status).toBe(status);
  });

  test.each([
    [{ approved: true }, "allowed"],
    [{ approved: false }, "denied"],
    [{ decision: "reject" }, "expired"],
    ["no", "expired"],
  ])("where an AG-UI run resumes with %j", (payload, status) => {
    const interrupts = [{ id: "i", reason: "confirmation" }];
    const resume = [{ interruptId: "i", status: "resolved", payload }];
    const transcript = read(
      { type: "RUN_STARTED", runId: "1" },
      { type: "RUN_FINISHED", outcome: { type: "interrupt", interrupts } },
      { type: "RUN_STARTED", runId: "2", input: { messages: [], resume } },
    );
    expect(statuses(transcript, "approval")).toEqual([status]);
  });
});

test.each([
  [{ id: "i", value: "Name?" }, undefined],
  [{ value: "Name?" }, true],
  [{ id: "i", value: "Age?", response_schema: { type: "integer" } }, true],
])("LangGraph's question %j cannot be skipped: %s", (interrupt, required) => {
  const turns = replay(createLangGraphAdapter(), [["updates", { __interrupt__: [interrupt] }]]);
  expect(itemsOf(turns, "approval").map((item) => item.required)).toEqual([required]);
});

describe.each([
  [
    createOpenAiChatAdapter,
    { role: "assistant", tool_calls: [{ id: "c", function: { name: "ls", arguments: "{}" } }] },
  ],
  [
    createOpenAiResponsesAdapter,
    { type: "function_call", call_id: "c", name: "ls", arguments: "{}" },
  ],
])("a fresh OpenAI adapter that is given a turn with an unanswered call (%#)", (create, call) => {
  const turns = replay(create(), [{ role: "user", content: "Go" }, call]);

  test("begins the next turn at a new message", () => {
    const events = create({ turns }).push({ role: "user", content: "Go" });
    expect(outline(reduceEvents(turns, events))).toEqual([
      ["interrupted", "user Go", "tool ls interrupted", "notice (interrupted)"],
      ["running", "user Go"],
    ]);
  });

  test("completes it once the model has answered", () => {
    const next = replay(create({ turns }), [{ role: "assistant", content: "Done" }], turns);
    expect(outline(next)).toEqual([["unknown", "user Go", "tool ls interrupted", "text Done"]]);
  });
});

describe("in a log of the agent's side alone, a refusal is not shown as an approval", () => {
  test("for ACP, which does not say which it was", () => {
    const call = { toolCallId: "c" };
    const transcript = read(
      {
        jsonrpc: "2.0",
        method: "session/update",
        params: { sessionId: "s", update: { sessionUpdate: "tool_call", ...call } },
      },
      {
        jsonrpc: "2.0",
        id: 1,
        method: "session/request_permission",
        params: { sessionId: "s", toolCall: call },
      },
      {
        jsonrpc: "2.0",
        method: "session/update",
        params: {
          sessionId: "s",
          update: { sessionUpdate: "tool_call_update", ...call, status: "failed" },
        },
      },
    );
    expect(statuses(transcript, "approval")).toEqual(["expired"]);
    expect(statuses(transcript, "tool")).toEqual(["failed"]);
  });

  test("for Claude Code, which says so at the end", () => {
    const request = { subtype: "can_use_tool", tool_name: "Bash", tool_use_id: "c" };
    const transcript = read(
      bashCall,
      { type: "control_request", request_id: "r", request },
      bashResult({ content: "Not today", is_error: true }),
      { type: "result", subtype: "success", permission_denials: [{ tool_use_id: "c" }] },
    );
    expect(statuses(transcript, "approval")).toEqual(["denied"]);
    expect(statuses(transcript, "tool")).toEqual(["denied"]);
  });
});

test("a result that is marked as cut short or as an error is no success", () => {
  const cut = { ...bashResult({ content: "Half" }), toolUseResult: { interrupted: true } };
  expect(statuses(read(bashCall, cut), "tool")).toEqual(["interrupted"]);

  const failed = { role: "tool", tool_call_id: "c", content: "No such file", is_error: true };
  expect(statuses(read(failed), "tool")).toEqual(["failed"]);
});

test("an OpenAI-compatible error with the status 429 is a rate limit", () => {
  const error = { message: "Slow down", type: "too_many_requests", status: 429 };
  expect(read({ error }).turns[0].status).toBe("rate-limited");
});
