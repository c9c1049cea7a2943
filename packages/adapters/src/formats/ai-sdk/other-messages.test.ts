import { expect, test } from "vitest";
import { readSaved } from "../../testing/saved-file.ts";

const ask = { role: "user", content: "Book a table" };
const call = (toolCallId) => ({
  type: "tool-call",
  toolCallId,
  toolName: "book",
  input: { at: 7 },
});
const calling = (...content) => ({ role: "assistant", content });
const result = (toolCallId, rest) => ({
  role: "tool",
  content: [{ type: "tool-result", toolCallId, ...rest }],
});

test.each([
  [
    { output: { type: "json", value: { table: 4 } } },
    { status: "succeeded", output: { table: 4 } },
  ],
  [{ output: { type: "error-text", value: "Full" } }, { status: "failed", error: "Full" }],
  [
    { output: { type: "error-json", value: { message: "Full" } } },
    { status: "failed", error: "Full" },
  ],
  [{ output: { type: "execution-denied" } }, { status: "denied" }],
  [{ result: { value: 4 } }, { status: "succeeded", output: { value: 4 } }],
  [
    { result: "Full", isError: true },
    { status: "failed", error: "Full" },
  ],
])("a model message's result %j gives %j", (given, expected) => {
  expect(readSaved({ messages: [ask, calling(call("a")), result("a", given)] })).toMatchObject({
    format: "ai-sdk",
    diagnostics: [],
    calls: [{ name: "book", input: { at: 7 }, ...expected }],
  });
});

test("one call among many plain messages is enough to tell the format", () => {
  const chat = Array.from({ length: 40 }, () => [
    ask,
    { role: "assistant", content: "When?" },
  ]).flat();
  const { format, lines } = readSaved(...chat, ask, calling(call("a")), result("a", { result: 4 }));
  expect(format).toBe("ai-sdk");
  expect(lines).toHaveLength(41);
  expect(lines[0]).toEqual(["unknown", "user Book a table", "text When?"]);
});

test("a model message's request waits until a tool message answers it", () => {
  const asking = calling(call("a"), {
    type: "tool-approval-request",
    toolCallId: "a",
    approvalId: "r",
  });
  const answer = { type: "tool-approval-response", approvalId: "r", approved: false };
  expect(readSaved(ask, asking).turns[0].status).toBe("waiting");
  expect(readSaved(ask, asking, { role: "tool", content: [answer] }).calls[0].status).toBe(
    "denied",
  );
});

const invocation = { state: "result", toolCallId: "a", toolName: "book", args: {}, result: "Done" };

test("version 4's parts and attachments are read", () => {
  const files = [{ name: "menu.png", contentType: "image/png", url: "/menu.png" }];
  const parts = [
    { type: "reasoning", reasoning: "Tonight" },
    { type: "tool-invocation", toolInvocation: invocation },
    { type: "tool-invocation", toolInvocation: { ...invocation, toolCallId: "b", isError: true } },
    { type: "source", source: { sourceType: "url", id: "s", url: "https://example.com/" } },
  ];
  const { lines, turns, diagnostics } = readSaved(
    { role: "user", parts: [{ type: "text", text: "Hi" }], experimental_attachments: files },
    { role: "assistant", content: "", toolInvocations: [invocation], parts },
  );

  expect(lines).toEqual([
    [
      "unknown",
      "user Hi",
      "reasoning Tonight",
      "tool book succeeded",
      "tool book failed",
      "source (https://example.com/)",
    ],
  ]);
  expect(turns[0].items[0].attachments).toEqual([
    { name: "menu.png", mediaType: "image/png", url: "/menu.png" },
  ]);
  expect(diagnostics).toEqual([]);
});

test("a message from before parts keeps its calls", () => {
  const { lines } = readSaved(ask, {
    role: "assistant",
    content: "On it",
    toolInvocations: [invocation],
  });
  expect(lines).toEqual([["unknown", "user Book a table", "text On it", "tool book succeeded"]]);
});
