import type { Usage } from "@stepfold/core";
import { asAmount } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";

/** Codex counts cached tokens as input. */
export function usageOf(reported: unknown): Usage {
  const fields = camelFields(reported);
  const count = (key: string) => asAmount(fields[key]) ?? 0;

  const cacheReadTokens = count("cachedInputTokens");
  const cacheWriteTokens = count("cacheWriteInputTokens");
  const inputTokens = Math.max(0, count("inputTokens") - cacheReadTokens - cacheWriteTokens);
  return { inputTokens, outputTokens: count("outputTokens"), cacheReadTokens, cacheWriteTokens };
}
