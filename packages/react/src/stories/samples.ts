import { reduceEvents, type Turn } from "@stepfold/core";

// Made-up turns. A story's code includes those that it uses, so they are kept short.

export const finished: Turn = {
  id: "fix",
  status: "completed",
  usage: { inputTokens: 12_900, outputTokens: 1300 },
  items: [
    { type: "user", id: "u", text: "The checkout total is off by a cent. Why?" },
    {
      type: "reasoning",
      id: "r",
      text: "**Tracing the total**\n\nI suspect rounding.",
      streaming: false,
    },
    {
      type: "tool",
      id: "c",
      callId: "c",
      name: "Read",
      status: "succeeded",
      input: { file_path: "src/cart/total.ts" },
      output: "const lines = items.map(lineTotal);\nreturn sum(lines.map(roundCents));",
      durationMs: 120,
    },
    { type: "text", id: "a", text: "Each line is rounded **before** the sum.", streaming: false },
  ],
};

export const waiting = reduceEvents(
  [],
  [
    { type: "user", turnId: "ship", id: "u", text: "Ship it, and clear out the old build first." },
    { type: "reasoning-delta", delta: "**Preparing the release**\n\nThe version comes first." },
    { type: "tool-start", callId: "a", name: "Read", input: { file_path: "CHANGELOG.md" } },
    { type: "tool-end", callId: "a", error: "No such file or directory", durationMs: 9 },
    {
      type: "tool-start",
      callId: "b",
      name: "Write",
      input: { path: "CHANGELOG.md", content: "# 1.1" },
    },
    { type: "tool-end", callId: "b", durationMs: 84 },
    { type: "tool-start", callId: "c", name: "Bash", input: { command: "rm -rf dist" } },
    { type: "approval-request", requestId: "q", callId: "c", risk: "high", scopes: ["session"] },
  ],
);
