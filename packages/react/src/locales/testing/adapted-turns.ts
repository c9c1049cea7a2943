// What the adapters make of sources whose own text has no Latin letter, wherever they have
// something to say themselves.
import {
  createAcpAdapter,
  createAgUiAdapter,
  createAiSdkAdapter,
  createAnthropicAdapter,
  createClaudeCodeAdapter,
  createCodexAdapter,
  createLangGraphAdapter,
  createOpenAiChatAdapter,
  createOpenAiResponsesAdapter,
  readStream,
} from "@stepfold/adapters";
import { reduceEvents } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import * as agUi from "../../../../adapters/src/formats/ag-ui/testing/events.ts";
import { CANCEL_REASON, STOP_ERROR } from "../../../../adapters/src/formats/ai-sdk/parts.ts";
import * as claude from "../../../../adapters/src/formats/claude-code/testing/lines.ts";
import { M } from "./marked-turns.ts";

/** A function among the records makes its record from the adapter and the turns so far. */
function read(adapter, ...records) {
  const turns = records.flat().reduce((before, record) => {
    const given = typeof record === "function" ? record(adapter, before) : record;
    return reduceEvents(before, adapter.push(given));
  }, []);
  return reduceEvents(turns, adapter.end());
}

function claudeRefusal(id, decision) {
  const request = { subtype: "can_use_tool", tool_name: M, tool_use_id: id, input: {} };
  let reply;

  return [
    claude.assistant(id, { type: "tool_use", id, name: M, input: {} }, {}, { model: M }),
    { type: "control_request", request_id: id, request },
    (adapter) => (reply = adapter.reply({ requestId: id, decision })),
    () => {
      const content = reply.response.response.message;
      return claude.user([{ type: "tool_result", tool_use_id: id, is_error: true, content }]);
    },
  ];
}

const interrupt = (value, more) => ["updates", { __interrupt__: [{ id: "i", value, ...more }] }];

const review = (decision) => [
  ["values", { messages: [{ type: "ai", id: "a", tool_calls: [{ id: "c", name: M, args: {} }] }] }],
  interrupt({
    action_requests: [{ name: M, args: {} }],
    review_configs: [{ action_name: M, allowed_decisions: [decision] }],
  }),
];

const cancellation = (adapter) => {
  const { update } = adapter.commandFor({ requestId: "i:0", decision: "cancel" });
  return ["updates", { tools: update }];
};

const acp = (sessionUpdate, fields) => ({
  jsonrpc: "2.0",
  method: "session/update",
  params: { sessionId: "s", update: { sessionUpdate, ...fields } },
});

const stoppedPart = (errorText, at) => ({
  type: `tool-${M}`,
  toolCallId: `c${at}`,
  state: "output-error",
  errorText,
});

async function emptyResponse() {
  const store = createActivityStore();
  await readStream(new Response(M), { adapter: createAgUiAdapter(), store, sessionId: "s" });
  return store.turns("s");
}

/** Each scene's turns, and the labels that stand where an adapter could have written English. */
export const adapted = Object.entries({
  "Claude Code's notices and refusals": () => [
    read(
      createClaudeCodeAdapter(),
      claude.user(M),
      claude.system("compact_boundary"),
      claude.system("api_retry", { error_status: 529, attempt: 1, max_retries: 9 }),
      { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 1.8e9 } },
      claudeRefusal("a", "deny"),
      claudeRefusal("b", "cancel"),
    ),
    ["notice.compaction", "notice.retry", "notice.resets", "receipt.denied", "receipt.cancelled"],
  ],
  "an AG-UI subagent": () => [
    read(
      createAgUiAdapter(),
      agUi.started(),
      { type: "SUBAGENT_STARTED", subagentRunId: "s", name: M, description: M },
      { type: "SUBAGENT_ERROR", subagentRunId: "s", message: M },
      agUi.finished(),
    ),
    ["notice.subagent"],
  ],
  "a LangGraph review that can only be approved": () => [
    read(createLangGraphAdapter(), review("approve")),
    ["approval.allow.once"],
  ],
  "a LangGraph review that can only be rejected": () => [
    read(createLangGraphAdapter(), review("reject")),
    ["approval.deny"],
  ],
  "a LangGraph review that was cancelled": () => [
    read(createLangGraphAdapter(), review("approve"), cancellation),
    ["toolSentence.cancelled"],
  ],
  "ACP's notices": () => [
    read(
      createAcpAdapter(),
      acp("agent_message_chunk", { content: { type: "text", text: M } }),
      acp("compaction_update", { compactionId: "c", status: "failed" }),
      acp("session_message", { messageId: "m" }),
    ),
    ["notice.compaction-failed", "notice.agent-message"],
  ],
  "AI SDK calls that the user stopped": () => [
    read(createAiSdkAdapter(), {
      id: "m",
      role: "assistant",
      parts: [CANCEL_REASON, STOP_ERROR].map(stoppedPart),
    }),
    ["toolSentence.cancelled"],
  ],
  "Codex's notices": () => [
    read(
      createCodexAdapter(),
      { type: "compacted", payload: { message: M } },
      { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: 2 } },
    ),
    ["notice.compaction", "notice.rollback"],
  ],
  "an Anthropic refusal": () => [
    read(createAnthropicAdapter(), {
      type: "message",
      role: "assistant",
      content: [{ type: "compaction", content: M }, { type: "redacted_thinking" }],
      stop_reason: "refusal",
    }),
    ["notice.compaction", "endReason.refused"],
  ],
  "a Responses stream that is cut off": () => [
    read(createOpenAiResponsesAdapter(), {
      type: "response.output_item.done",
      item: { type: "compaction", id: "c" },
    }),
    ["notice.compaction", "endReason.interrupted"],
  ],
  "a chat completion at its token limit": () => [
    read(createOpenAiChatAdapter(), {
      choices: [{ index: 0, delta: { content: M }, finish_reason: "length" }],
    }),
    ["endReason.max-tokens"],
  ],
  "a response that no adapter reads": async () => [await emptyResponse(), ["notice.unreadable"]],
});

/** A question that takes only a whole number from 5, and the adapter's own check of the answer. */
export function strictQuestion() {
  const adapter = createLangGraphAdapter();
  const turns = read(adapter, [interrupt(M, { response_schema: { type: "integer", minimum: 5 } })]);
  return { turns, onApproval: (answer) => void adapter.commandFor(answer) };
}
