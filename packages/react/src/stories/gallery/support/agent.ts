import type { ActivityEvent, ToolResult } from "@stepfold/core";
import { createActivityStore } from "@stepfold/store";
import type { ComposedMessage, Feedback } from "../../../index.ts";
import { asks, calls, cites, END, play, says, thinks } from "../scripted.ts";

export const SESSION = "visit";
export const QUESTIONS = ["Where is my order?", "My planter arrived broken"] as const;

const tracking = (): ActivityEvent[] => [
  thinks("Finding your parcel", "The latest order is the one that has not arrived."),
  ...calls("trackParcel", { order: "1057" }, { output: 2 }),
  ...says("Your fern is on the van, and should reach you **before 6 pm** today."),
  END,
];

const returning = (): ActivityEvent[] => [
  thinks("Finding your order", "It must be recent enough to return."),
  ...calls("getOrder", { order: "1042" }, { output: { item: "Glass planter", days: 3 } }),
  ...says("I am sorry about the planter. Let's put that right."),
  { type: "tool-start", callId: "ask", name: "askReturn", input: {}, status: "pending" },
  END,
];

const turnFor = (text: string) => [
  ...asks(text),
  ...(/broke|return/i.test(text) ? returning() : tracking()),
];

/** Stands in for a backend. It answers a message about damage with a form, and any other with a parcel. */
export function createAgent(asked: string | undefined) {
  const store = createActivityStore();
  const ratings = new Map<string, Feedback["rating"]>();
  if (asked) store.dispatch(SESSION, turnFor(asked));

  return {
    store,
    onSend: ({ text }: ComposedMessage) => void play(store, SESSION, turnFor(text)),
    onFeedback: ({ turnId, rating }: Feedback) => ratings.set(turnId, rating),

    onToolResult: ({ callId, output }: ToolResult) => {
      const next = output === "refund" ? "Your refund goes out" : "Your replacement ships";
      void play(store, SESSION, [
        { type: "tool-end", callId, output },
        cites("returns", "Returns policy"),
        ...says(`${next} today. There is no need to send the broken one back [1].`),
        END,
      ]);
    },
  };
}
