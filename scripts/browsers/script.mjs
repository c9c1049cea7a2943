// What the scripted agent says and does in the scenarios.

export const ANSWER = `## What I found

The total is **rounded twice**, in \`cart.ts\` and again at checkout.

1. Round once
   - in \`total()\`
   - and nowhere else
2. Add a test

| File    | Lines |
| ------- | ----: |
| cart.ts |    12 |

\`\`\`ts
export const total = (cents: number) => Math.round(cents) / 100;
\`\`\`

That is all.`;

export const paragraphs = (word, count) =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1} is a paragraph.\n\n`).join("");

export const asked = (id, text) => [
  { type: "turn-start", turnId: id },
  { type: "user", id: `${id}-user`, text },
];

/** A topic: some reasoning and one finished call. */
export const work = (id, output = "12 lines") => [
  {
    type: "reasoning-delta",
    id: `${id}-why`,
    delta: "**Reading the cart**\n\nIt may round twice.",
  },
  { type: "reasoning-end", id: `${id}-why` },
  { type: "tool-start", callId: id, name: "Read", input: { file_path: "src/cart.ts" } },
  { type: "tool-end", callId: id, output },
];

export const END = { type: "turn-end", reason: "completed" };

export const finished = (id, text, output) => [
  ...asked(id, `Question ${id}`),
  ...work(id, output),
  { type: "text-delta", id: `${id}-answer`, delta: text },
  END,
];

export const REQUEST = [
  { type: "tool-start", callId: "push", name: "Bash", input: { command: "git push origin main" } },
  { type: "approval-request", requestId: "may-push", callId: "push" },
];

/** A transcript for the command to export. */
export const TRANSCRIPT = JSON.stringify([
  { role: "user", content: "Why is the total off?" },
  {
    role: "assistant",
    content: [{ type: "tool_use", id: "a", name: "Bash", input: { command: "npm test" } }],
  },
  {
    role: "user",
    content: [{ type: "tool_result", tool_use_id: "a", content: "One\nwalrus\nfailed" }],
  },
  { role: "assistant", content: [{ type: "text", text: ANSWER }] },
]);
