// What an AI SDK route would stream. No model is behind it, and its text and figures are made up.

/** A chunk, and the milliseconds that pass before it. */
export type Step = readonly [delay: number, chunk: { type: string; [field: string]: unknown }];

function words(kind: "reasoning" | "text", text: string): Step[] {
  const deltas = text.match(/\S+\s*/g) ?? [];
  return [
    [200, { type: "start-step" }],
    [0, { type: `${kind}-start`, id: kind }],
    ...deltas.map((delta): Step => [40, { type: `${kind}-delta`, id: kind, delta }]),
    [40, { type: `${kind}-end`, id: kind }],
  ];
}

const call = (toolCallId: string, toolName: string, input: object): Step => [
  200,
  { type: "tool-input-available", toolCallId, toolName, input },
];

const result = (toolCallId: string, ms: number, output: string): Step => [
  ms,
  { type: "tool-output-available", toolCallId, output },
];

export const request = "The checkout total is off by a cent. Find out why and fix it.";

const file_path = "src/cart/total.ts";
const old_string = "return sum(lines.map(roundCents));";

export const opening: Step[] = [
  [0, { type: "start", messageId: "fix" }],
  ...words(
    "reasoning",
    "**Tracing how totals are rounded**\n\nAn error of one cent suggests that rounding happens more than once.",
  ),
  call("read", "Read", { file_path }),
  result("read", 120, `const lines = items.map(lineTotal);\n${old_string}`),
  call("grep", "Grep", { pattern: "roundCents" }),
  result("grep", 600, `${file_path}:2:${old_string}\nsrc/cart/money.ts:1:export const roundCents`),
  ...words("reasoning", "**Reproducing the wrong total**\n\nThree items at $3.335 should show it."),
  call("test", "Bash", { command: "npm test -- total" }),
  [1600, { type: "tool-output-error", toolCallId: "test", errorText: "expected 10.01, got 10.02" }],
  ...words("reasoning", "**Rounding once, at the end**\n\nSum the exact amounts, then round."),
  call("edit", "Edit", { file_path, old_string, new_string: "return roundCents(sum(lines));" }),
  result("edit", 84, "ok"),
  call("suite", "Bash", { command: "npm test" }),
  [0, { type: "tool-approval-request", approvalId: "ask", toolCallId: "suite" }],
  [0, { type: "finish", finishReason: "tool-calls" }],
];

/** The response that follows the user's answer. */
export const ending = (approved: boolean): Step[] => [
  [0, { type: "tool-approval-response", approvalId: "ask", approved }],
  [0, { type: "start", messageId: "fix" }],
  approved
    ? result("suite", 1800, "48 passed")
    : [0, { type: "tool-output-denied", toolCallId: "suite" }],
  ...words(
    "text",
    "Each line was rounded before summing, so three items at `$3.335` came to **$10.02** instead of **$10.01**. The total is now rounded once" +
      (approved ? ", and all 48 tests pass." : ". I did **not** run the tests."),
  ),
  [0, { type: "finish", finishReason: "stop" }],
];
