import type { Turn } from "@stepfold/core";
import type { AdapterOptions } from "../../writer/adapter.ts";
import { asTime } from "../../writer/fields.ts";
import { usageReader } from "../../writer/usage-reader.ts";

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

export const usageOf = usageReader({
  input: ["prompt_tokens", "input_tokens", "promptTokens"],
  output: ["completion_tokens", "output_tokens", "completionTokens"],
  cacheRead: [
    "prompt_tokens_details.cached_tokens",
    "input_tokens_details.cached_tokens",
    "input_token_details.cached_tokens",
    "promptTokensDetails.cachedTokens",
    "prompt_cache_hit_tokens",
    "cached_tokens",
  ],
  cacheWrite: [
    "prompt_tokens_details.cache_write_tokens",
    "input_tokens_details.cache_write_tokens",
    "cache_creation_input_tokens",
  ],
  cost: ["cost.total_cost", "cost"],
  inputHasCache: true,
});
