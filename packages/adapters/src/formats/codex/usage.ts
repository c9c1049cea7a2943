import type { Usage } from "@stepfold/core";
import { asAmount, asFields } from "../../writer/fields.ts";

const FIGURES = [
  "input_tokens",
  "cached_input_tokens",
  "cache_write_input_tokens",
  "output_tokens",
];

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
    const total = FIGURES.map((key) => asAmount(asFields(reported)[key]) ?? 0);
    if (!total.some(Boolean)) return undefined;

    // A total that fell was counted afresh.
    const added = total.map((figure, index) => figure - (this.total[index] ?? 0));
    const figures = added.some((figure) => figure < 0) ? total : added;
    this.total = total;
    if (!figures.some(Boolean)) return undefined;

    const [input = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens] = figures;
    const inputTokens = Math.max(0, input - cacheReadTokens - cacheWriteTokens);
    return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
  }
}
