import { maskedHead, type Masking } from "../display/masked-text.ts";
import { withoutTerminalCodes } from "../tools/output.ts";

/** Masked, and then cut to at most `limit` characters, the ellipsis included. */
export function bounded(text: string, limit: number, masking: Masking): string {
  // A colour code in the middle of a secret would hide it from the patterns.
  const head = maskedHead(withoutTerminalCodes(text).trim(), limit, masking);
  return head.omitted > 0 ? `${maskedHead(head.text, limit - 1, false).text}…` : head.text;
}
