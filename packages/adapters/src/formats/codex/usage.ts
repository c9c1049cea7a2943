import type { Usage } from "@stepfold/core";
import { asAmount, asFields } from "../../writer/fields.ts";

/** Codex counts cached tokens as input. */
export function usageOf(reported: unknown): Usage {
  const fields = asFields(reported);
  const count = (saved: string, served: string) => asAmount(fields[saved] ?? fields[served]) ?? 0;

  const cacheReadTokens = count("cached_input_tokens", "cachedInputTokens");
  const cacheWriteTokens = count("cache_write_input_tokens", "cacheWriteInputTokens");
  const inputTokens = Math.max(
    0,
    count("input_tokens", "inputTokens") - cacheReadTokens - cacheWriteTokens,
  );
  return {
    inputTokens,
    outputTokens: count("output_tokens", "outputTokens"),
    cacheReadTokens,
    cacheWriteTokens,
  };
}
