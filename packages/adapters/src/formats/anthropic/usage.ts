import type { Usage } from "@stepfold/core";
import { asAmount, asFields } from "../../writer/fields.ts";

export function usageOf(reported: unknown): Usage | undefined {
  if (!reported) return undefined;

  const usage = asFields(reported);
  return {
    inputTokens: asAmount(usage["input_tokens"]),
    outputTokens: asAmount(usage["output_tokens"]),
    cacheReadTokens: asAmount(usage["cache_read_input_tokens"]),
    cacheWriteTokens: asAmount(usage["cache_creation_input_tokens"]),
  };
}
