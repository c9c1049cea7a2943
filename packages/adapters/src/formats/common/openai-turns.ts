import type { Turn, Usage } from "@stepfold/core";
import type { AdapterOptions } from "../../writer/adapter.ts";
import { asAmount, asFields, asTime, type Fields } from "../../writer/fields.ts";

// What Chat Completions and Responses share.

/** What both of OpenAI's adapters take. */
export type OpenAiOptions = AdapterOptions & {
  /** The session so far, for an adapter that takes over from another: `store.turns(sessionId)`. */
  readonly turns?: readonly Turn[];
};

/** Some servers write 0 for a time that they do not have. */
export function timeOf(seconds: unknown): number | undefined {
  return asTime(seconds, "s") || undefined;
}

/** Both APIs count cached tokens as input. */
export function usageOf(usage: Fields): Usage {
  const details = asFields(usage["prompt_tokens_details"] ?? usage["input_tokens_details"]);
  const input = asAmount(usage["prompt_tokens"] ?? usage["input_tokens"]);
  const read = asAmount(
    details["cached_tokens"] ?? usage["prompt_cache_hit_tokens"] ?? usage["cached_tokens"],
  );
  const written = asAmount(details["cache_write_tokens"] ?? usage["cache_creation_input_tokens"]);

  return {
    inputTokens: input && Math.max(0, input - (read ?? 0) - (written ?? 0)),
    outputTokens: asAmount(usage["completion_tokens"] ?? usage["output_tokens"]),
    cacheReadTokens: read,
    cacheWriteTokens: written,
    cost: asAmount(asFields(usage["cost"])["total_cost"] ?? usage["cost"]),
  };
}
