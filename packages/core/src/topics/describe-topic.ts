import type { Item, ReasoningItem, Timing, ToolItem } from "../timeline/item.ts";
import { endedQuietly, durationOf, isBlank, isRunning } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { groupTopics, type Block } from "./group-topics.ts";

/** `thinking`: its reasoning streams. `thought`: that is complete. `working`: there is none. */
export type TopicPhase = "thinking" | "thought" | "working";

export type TopicDescription = {
  readonly phase: TopicPhase;
  /** The parts that can be read. */
  readonly reasoning: readonly ReasoningItem[];
  readonly hasRedacted: boolean;
  readonly calls: readonly ToolItem[];
};

export const describeTopic = weakly((items: readonly Item[]): TopicDescription => {
  const parts = items.filter((item) => item.type === "reasoning");
  const reasoning = parts.filter((part) => !part.redacted && !isBlank(part.text));
  const calls = items.filter((item) => item.type === "tool");

  // Only the first part counts, so that a second one does not close the topic again.
  const [first] = reasoning;
  const phase = !first ? "working" : first.streaming && calls.length === 0 ? "thinking" : "thought";

  return { phase, reasoning, hasRedacted: parts.some((part) => part.redacted), calls };
});

/** From the first start to the last end. It has no end while any of the items is running. */
export function spanOf(items: readonly Item[]): Timing {
  let startedAt: number | undefined;
  let endedAt: number | undefined;

  for (const item of items) {
    if (item.startedAt !== undefined) startedAt = Math.min(startedAt ?? Infinity, item.startedAt);
    if (item.endedAt !== undefined) endedAt = Math.max(endedAt ?? -Infinity, item.endedAt);
  }

  if (items.some(isRunning)) return { startedAt };
  const [only] = items;
  return {
    startedAt,
    endedAt,
    durationMs: only && items.length === 1 ? durationOf(only) : undefined,
  };
}

/** The last topic or text. A topic is active while it is that one. */
export function lastStep(blocks: readonly Block[]): Block | undefined {
  return blocks.findLast((block) => block.type === "topic" || block.type === "text");
}

/** The text that ends a completed turn. */
export function finalAnswerOf(turn: Turn): Item | undefined {
  const last = endedQuietly(turn.status) ? lastStep(groupTopics(turn)) : undefined;
  return last?.type === "text" ? last : undefined;
}
