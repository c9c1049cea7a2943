import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asText } from "../records/fields.ts";
import type { Ending } from "../records/turn-tracker.ts";

const STOP_REASONS: Record<string, EndReason> = {
  length: "max-tokens",
  max_tokens: "max-tokens",
  max_output_tokens: "max-tokens",
  content_filter: "refused",
  refusal: "refused",
  safety: "refused",
};

/** Undefined where the model stopped in the ordinary way. */
export function reasonFor(stopReason = ""): EndReason | undefined {
  return lookUp(STOP_REASONS, stopReason.toLowerCase());
}

export function failureOf(error: unknown): Ending {
  const fields = asFields(error);
  const message = asText(error) ?? asText(fields["message"]);
  const kind = [fields["error"], fields["name"], fields["lc_error_code"], fields["status"], message]
    .map((part) => asId(part)?.slice(0, 40))
    .join(" ");

  if (/GraphRecursionError|Recursion limit of/.test(kind))
    return { reason: "max-iterations", message };
  const isLimited = /RateLimit|MODEL_RATE_LIMIT|(?:^| )429\b/.test(kind);
  return { reason: isLimited ? "rate-limited" : "error", message };
}
