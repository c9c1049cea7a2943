import type { Usage } from "@stepfold/core";
import { asAmount, asFields, type Fields } from "../../writer/fields.ts";
import { addedUsage } from "../common/usage.ts";

/** Later figures replace earlier ones field by field, since a delta may hold only some. */
export function mergeUsage(earlier: Usage | undefined, reported: unknown): Usage | undefined {
  if (!reported) return earlier;

  const usage = asFields(reported);
  return {
    inputTokens: asAmount(usage["input_tokens"]) ?? earlier?.inputTokens,
    outputTokens: asAmount(usage["output_tokens"]) ?? earlier?.outputTokens,
    cacheReadTokens: asAmount(usage["cache_read_input_tokens"]) ?? earlier?.cacheReadTokens,
    cacheWriteTokens: asAmount(usage["cache_creation_input_tokens"]) ?? earlier?.cacheWriteTokens,
  };
}

/** A message's own figures leave out what its compactions used. `usage.iterations` lists those. */
export function withCompactions(usage: Usage, iterations: readonly Fields[]): Usage {
  return iterations
    .filter(({ type }) => type === "compaction")
    .reduce<Usage>((total, spent) => addedUsage(total, mergeUsage({}, spent) ?? {}), usage);
}
