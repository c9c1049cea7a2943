import type { Usage } from "../timeline/turn.ts";

/** All the tokens that were used, the cache included, and the percentage that was read from it. */
export function tokenTotals(usage: Usage = {}): { total: number; cachedPercent: number } {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const total = inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens;
  return { total, cachedPercent: total && (cacheReadTokens * 100) / total };
}
