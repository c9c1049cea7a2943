import type { ActivityEvent } from "@stepfold/core";
import type { ActivityStore } from "@stepfold/store";

/** Unlike `crypto.randomUUID`, this also works on a page that is served over plain HTTP. */
const newId = () => Math.random().toString(36).slice(2);

export const END: ActivityEvent = { type: "turn-end", reason: "completed" };

export const asks = (text: string): ActivityEvent[] => [
  { type: "turn-start", turnId: newId() },
  { type: "user", id: "u", text },
];

export const thinks = (title: string, text: string): ActivityEvent => ({
  type: "reasoning-delta",
  delta: `**${title}**\n\n${text}`,
});

export const says = (text: string): ActivityEvent[] => [
  ...(text.match(/(?:\S+\s*){1,4}/g) ?? []).map((delta) => ({
    type: "text-delta" as const,
    delta,
  })),
  { type: "text-end" },
];

export function calls(
  name: string,
  input: object,
  result: { output?: unknown; error?: string },
): ActivityEvent[] {
  const callId = newId();
  return [
    { type: "tool-start", callId, name, input },
    { type: "tool-end", callId, ...result },
  ];
}

export const cites = (id: string, title: string, quote?: string): ActivityEvent => ({
  type: "upsert",
  item: { type: "source", id, title, quote, url: `https://example.com/${id}` },
});

/** Dispatches events one by one, as a stream would, until the signal says to stop. */
export async function play(
  store: ActivityStore,
  sessionId: string,
  events: readonly ActivityEvent[],
  signal?: AbortSignal,
) {
  for (const event of events) {
    if (signal?.aborted) return;
    store.dispatch(sessionId, event);
    await new Promise((go) => setTimeout(go, event.type === "tool-start" ? 450 : 50));
  }
}
