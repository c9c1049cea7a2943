import { asFields, asId, asText } from "../records/fields.ts";
import type { Ending } from "../records/turn-tracker.ts";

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
