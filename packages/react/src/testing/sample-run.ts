import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";

// A scripted run, for tests: no model is behind it, and its text and figures are made up.

/** An event, and the milliseconds that pass before it. */
type Step = readonly [delay: number, event: ActivityEvent];

function stream(type: "reasoning" | "text", id: string, text: string): Step[] {
  const deltas = (text.match(/\S+\s*/g) ?? []).map((delta): Step => [
    45,
    { type: `${type}-delta`, id, delta },
  ]);
  return [...deltas, [45, { type: `${type}-end`, id }]];
}

type Result = { output?: unknown; error?: string };

function call(callId: string, name: string, input: unknown, ms: number, result: Result): Step[] {
  return [
    [250, { type: "tool-start", callId, name, input }],
    [ms, { type: "tool-end", callId, ...result }],
  ];
}

const TOTAL_TS = `import { roundCents, sum } from "./money";

export function total(items: Item[]) {
  const lines = items.map(lineTotal);
  return sum(lines.map(roundCents));
}
`;

const request = "The checkout total is off by a cent. Find out why and fix it.";

const opening: Step[] = [
  [0, { type: "turn-start", turnId: "fix", model: "scripted-model" }],
  [0, { type: "user", id: "u", text: request }],
  [500, { type: "iteration" }],
  ...stream(
    "reasoning",
    "r1",
    "**Tracing how totals are rounded**\n\nAn error of exactly one cent suggests that rounding happens more than once. I'll read the cart code and see who calls `roundCents`.",
  ),
  ...call("c1", "Read", { file_path: "src/cart/total.ts" }, 120, { output: TOTAL_TS }),
  ...call("c2", "Read", { file_path: "src/cart/money.ts" }, 90, {
    output: "export const roundCents = (n: number) => Math.round(n * 100) / 100;\n",
  }),
  ...call("c3", "Grep", { pattern: "roundCents", path: "src" }, 700, {
    output:
      "src/cart/total.ts:5:  return sum(lines.map(roundCents));\nsrc/cart/money.ts:1:export const roundCents",
  }),
  [500, { type: "iteration" }],
  ...stream(
    "reasoning",
    "r2",
    "**Reproducing the wrong total**\n\nEach line is rounded before the sum. Three items at $3.335 should show it.",
  ),
  ...call("c4", "Bash", { command: "node scripts/price.js 3.335 3.335 3.335" }, 900, {
    output: "10.02",
  }),
  ...call("c5", "Bash", { command: "npm test -- total" }, 1600, {
    error: "expected 10.01, received 10.02\n  at total.test.ts:14",
  }),
  [500, { type: "iteration" }],
  ...stream(
    "reasoning",
    "r3",
    "**Rounding once, at the end**\n\nThe fix is to sum the exact amounts and round only the result. Then the whole suite has to run.",
  ),
  ...call(
    "c6",
    "Edit",
    {
      file_path: "src/cart/total.ts",
      old_string: "  const lines = items.map(lineTotal);\n  return sum(lines.map(roundCents));",
      new_string:
        "  const lines = items.map(lineTotal);\n  const exact = sum(lines);\n  return roundCents(exact);",
    },
    84,
    { output: "ok" },
  ),
  [
    300,
    {
      type: "tool-start",
      callId: "c7",
      name: "Bash",
      input: { command: "npm test" },
      status: "pending",
    },
  ],
  [
    100,
    {
      type: "approval-request",
      requestId: "a1",
      callId: "c7",
      scopes: ["session"],
      acceptsReason: true,
      risk: "low",
    },
  ],
];

const usage: Step = [0, { type: "usage", inputTokens: 12_900, outputTokens: 1300, cost: 0.04 }];
const completed: Step = [0, { type: "turn-end", reason: "completed" }];

const whenAllowed: Step[] = [
  [
    2400,
    {
      type: "tool-end",
      callId: "c7",
      output:
        "\u001b[32m✓\u001b[0m total.test.ts (6)\n\u001b[32m✓\u001b[0m cart.test.ts (42)\n\n48 passed",
      exitCode: 0,
    },
  ],
  [600, { type: "iteration" }],
  ...stream(
    "text",
    "t",
    "Each line was rounded before summing, so three items at `$3.335` came to **$10.02** instead of **$10.01**. The total is now rounded once, and all 48 tests pass.",
  ),
  usage,
  completed,
];

/** The steps as events, with the times that playing them from `start` would give. */
function timed(steps: readonly Step[], start = 0): ActivityEvent[] {
  let at = start;
  return steps.map(([delay, event]) => ({ ...event, at: (at += delay) }));
}

const allowed: Step = [
  1500,
  { type: "approval-end", requestId: "a1", status: "allowed", method: "user", scope: "once" },
];

export const finishedEvents = timed([...opening, allowed, ...whenAllowed]);
export const waitingEvents = timed(opening);

/** The last turn that the events make. */
export function turnOf(events: readonly ActivityEvent[]): Turn {
  return reduceEvents([], events).at(-1) ?? { id: "empty", status: "completed", items: [] };
}
