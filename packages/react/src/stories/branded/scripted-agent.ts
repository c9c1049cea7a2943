import type { ActivityEvent, ToolResult } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import { z } from "zod";
import type { ComposedMessage, Feedback } from "../../index.ts";

export const SESSION = "visit";
export const QUESTIONS = ["How are my sales this year?", "Order 1042 arrived broken"] as const;

const STEP_MS = 120;
const END: ActivityEvent = { type: "turn-end", reason: "completed" };

const says = (id: string, delta: string): ActivityEvent[] => [
  { type: "text-delta", id, delta },
  { type: "text-end", id },
];

const calls = (name: string, input: object, output: unknown): ActivityEvent[] => [
  { type: "tool-start", callId: name, name, input },
  { type: "tool-end", callId: name, output },
];

const source = (id: string, title: string): ActivityEvent => ({
  type: "upsert",
  item: { type: "source", id, title, url: `https://example.com/${id}` },
});

const SALES = { Jan: 31, Feb: 28, Mar: 40, Apr: 46, May: 43, Jun: 56 };

const ANALYTICS: ActivityEvent[] = [
  {
    type: "reasoning-delta",
    id: "r",
    delta: "**Checking your sales**\n\nTotals by month will show the trend.",
  },
  ...calls("getSales", { period: "this year" }, SALES),
  ...calls("plotSales", { title: "Sales by month" }, SALES),
  { type: "upsert", item: { type: "custom", id: "d", name: "trace", data: { region: "eu-1" } } },
  source("sales", "Sales report"),
  source("campaigns", "Summer campaign"),
  ...says(
    "a",
    "Sales grew from $31k in January to **$56k in June** [1]. The last jump follows your summer campaign [2].",
  ),
  END,
];

const SUPPORT: ActivityEvent[] = [
  {
    type: "reasoning-delta",
    id: "r",
    delta: "**Finding your order**\n\nIt must be recent enough to return.",
  },
  ...calls("getOrder", { order: "1042" }, { item: "Glass planter", delivered: "3 days ago" }),
  ...says("a", "I am sorry about the planter. Let's put that right."),
  {
    type: "tool-start",
    callId: "ask",
    name: "askReturn",
    input: { order: "1042" },
    status: "pending",
  },
  END,
];

/** Stands in for a backend. It answers a message about an order with a form, and any other with a chart. */
export function createAgent(asked: string | undefined) {
  const store = createActivityStore();
  const ratings = new Map<string, Feedback["rating"]>();

  function turnFor(text: string): ActivityEvent[] {
    return [
      { type: "turn-start", turnId: String(store.turns(SESSION).length) },
      { type: "user", id: "u", text },
      ...(/order/i.test(text) ? SUPPORT : ANALYTICS),
    ];
  }

  function play([event, ...rest]: readonly ActivityEvent[]): void {
    if (!event) return;
    store.dispatch(SESSION, event);
    setTimeout(play, STEP_MS, rest);
  }

  if (asked) store.dispatch(SESSION, turnFor(asked));

  return {
    store,
    onSend: ({ text }: ComposedMessage) => play(turnFor(text)),
    onFeedback: ({ turnId, rating }: Feedback) => ratings.set(turnId, rating),

    onToolResult: ({ callId, output }: ToolResult) => {
      const { remedy } = z.object({ remedy: z.string() }).parse(output);
      const next =
        remedy === "refund" ? "Your refund goes out today" : "Your replacement ships today";
      play([
        { type: "tool-end", callId, output },
        source("returns", "Returns policy"),
        ...says("b", `${next}. There is no need to send the broken one back [1].`),
        END,
      ]);
    },
  };
}
