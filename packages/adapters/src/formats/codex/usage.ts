import type { Usage } from "@stepfold/core";
import { asAmount } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";

const FIGURES = ["inputTokens", "cachedInputTokens", "cacheWriteInputTokens", "outputTokens"];

function figuresOf(reported: unknown): number[] {
  const fields = camelFields(reported);
  return FIGURES.map((key) => asAmount(fields[key]) ?? 0);
}

/** Codex counts cached tokens as input. */
function usageFrom([input = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens]: number[]) {
  const inputTokens = Math.max(0, input - cacheReadTokens - cacheWriteTokens);
  return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
}

export const usageOf = (reported: unknown): Usage => usageFrom(figuresOf(reported));

/** Codex reports the running total of a thread, and repeats it. A turn needs the increases. */
export class RunningUsage {
  private total: readonly number[] = [];
  private threadId: unknown;

  /** Another thread counts from zero. */
  follow(threadId: unknown): void {
    if (threadId !== this.threadId) this.total = [];
    this.threadId = threadId;
  }

  /** What was used since the last report, if anything. */
  increase(reported: unknown): Usage | undefined {
    const total = figuresOf(reported);
    if (!total.some(Boolean)) return undefined;

    // A total that fell was counted afresh.
    const added = total.map((figure, index) => figure - (this.total[index] ?? 0));
    const figures = added.some((figure) => figure < 0) ? total : added;
    this.total = total;
    return figures.some(Boolean) ? usageFrom(figures) : undefined;
  }
}
