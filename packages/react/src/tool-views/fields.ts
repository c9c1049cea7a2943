import { isRecord } from "@stepfold/core/internal";

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** The first of these fields that holds text. Tools spell the same argument in many ways. */
export function textField(value: unknown, keys: readonly string[]) {
  const fields = fieldsOf(value);
  for (const key of keys) {
    const text = fields[key];
    if (typeof text === "string") return { key, text };
  }
  return undefined;
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  return textField(value, keys)?.text;
}
