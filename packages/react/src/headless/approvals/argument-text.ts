import { ExactInteger, jsonText } from "@stepfold/core/internal";

const asDigits = (_key: string, part: unknown) =>
  typeof part === "bigint" ? new ExactInteger(part).toJSON() : part;

/** An argument as a card shows and edits it. A BigInt is its digits, so that it can be read back. */
export function argumentText(value: unknown): string {
  if (typeof value === "string") return value;

  const text = jsonText(value);
  try {
    return /\dn"/.test(text) ? JSON.stringify(value, asDigits, 2) : text;
  } catch {
    return text;
  }
}
