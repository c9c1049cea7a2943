// AG-UI events and messages, for fixtures.

type Extra = Record<string, unknown>;

export const started = (runId = "r1", extra: Extra = {}) => ({
  type: "RUN_STARTED",
  threadId: "t",
  runId,
  ...extra,
});
export const finished = (extra: Extra = {}) => ({
  type: "RUN_FINISHED",
  threadId: "t",
  runId: "r1",
  ...extra,
});
export const paused = (...interrupts: Extra[]) =>
  finished({ outcome: { type: "interrupt", interrupts } });
export const snapshot = (...messages: Extra[]) => ({ type: "MESSAGES_SNAPSHOT", messages });

export const says = (messageId: string, delta: string, extra: Extra = {}) => [
  { type: "TEXT_MESSAGE_START", messageId, role: "assistant", ...extra },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta, ...extra },
  { type: "TEXT_MESSAGE_END", messageId, ...extra },
];

export const thinks = (messageId: string, delta: string) => [
  { type: "REASONING_MESSAGE_START", messageId, role: "reasoning" },
  { type: "REASONING_MESSAGE_CONTENT", messageId, delta },
  { type: "REASONING_MESSAGE_END", messageId },
];

export const calls = (toolCallId: string, extra: Extra = {}) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName: "remove", ...extra },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: '{"path":', ...extra },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: '"a.txt"}', ...extra },
  { type: "TOOL_CALL_END", toolCallId, ...extra },
];

export const result = (toolCallId: string, content: unknown = "ok") => ({
  type: "TOOL_CALL_RESULT",
  messageId: `result-${toolCallId}`,
  toolCallId,
  content,
});

export const asks = (toolCallId: string, extra: Extra = {}) => ({
  id: `ask-${toolCallId}`,
  reason: "tool_call",
  toolCallId,
  ...extra,
});

export const user = (id: string, content: unknown) => ({ id, role: "user", content });
export const tool = (toolCallId: string, content: string, extra: Extra = {}) => ({
  id: `result-${toolCallId}`,
  role: "tool",
  toolCallId,
  content,
  ...extra,
});
export const assistant = (id: string, content: string, ...callIds: string[]) => ({
  id,
  role: "assistant",
  content,
  toolCalls: callIds.map((callId) => ({
    id: callId,
    type: "function",
    function: { name: "remove", arguments: '{"path":"a.txt"}' },
  })),
});
