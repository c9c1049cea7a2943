import { asFields } from "../timeline/values.ts";

/** The first of these fields that holds text. Tools spell the same argument in many ways. */
export function textField(value: unknown, keys: readonly string[]) {
  const fields = asFields(value);
  for (const key of keys) {
    const text = fields[key];
    if (typeof text === "string") return { key, text };
  }
  return undefined;
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  return textField(value, keys)?.text;
}
