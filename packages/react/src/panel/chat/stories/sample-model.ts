import type { ChatMessage, HelpGroup, StyledLine } from "@stepfold/core";

export const help: HelpGroup[] = [
  {
    title: "Insert mode",
    entries: [
      { key: "Shift+Enter", description: "Break the line" },
      { key: "Esc", description: "Go to normal mode" },
    ],
  },
  {
    title: "Normal mode",
    entries: [
      { key: "i", description: "Go to insert mode" },
      { key: "dd", description: "Delete the line" },
    ],
  },
];

export const testOutput: StyledLine[] = [
  [
    { text: " FAIL ", foreground: [255, 255, 255], background: [185, 28, 28], flags: 1 },
    { text: " total.test.ts" },
  ],
  [
    { text: "  expected " },
    { text: "10.01", flags: 4 },
    { text: ", got " },
    { text: "10.02", flags: 2 },
  ],
  [{ text: "  " }, { text: "See the report", flags: 8, url: "https://example.com/report" }],
];

export const messages: ChatMessage[] = [
  { id: 1, type: "system", text: "Resumed in ~/shop" },
  {
    id: 2,
    type: "user",
    text: "Why is the total off by a cent?",
    attachments: [{ name: "cart.csv" }],
  },
  { id: 3, type: "thinking", text: "The tests should show where the cent goes.", collapsed: true },
  {
    id: 4,
    type: "styled-tool",
    name: "bash",
    status: "succeeded",
    input: { command: "npm test" },
    lines: testOutput,
  },
  {
    id: 5,
    type: "styled-assistant",
    lines: [
      [
        { text: "Each line is rounded " },
        { text: "before", flags: 3 },
        { text: " they are added." },
      ],
    ],
  },
  { type: "usage", inputTokens: 1200, outputTokens: 310, cacheReadTokens: 8000, cost: 0.02 },
];

export const request: ChatMessage[] = [
  { id: 6, type: "user", text: "Fix it." },
  {
    id: 7,
    type: "approval",
    toolName: "modify_buffer",
    preview: {
      type: "diff",
      path: "src/cart/total.ts",
      oldText: "return sum(lines.map(roundCents));",
      newText: "return roundCents(sum(lines));",
    },
  },
];
