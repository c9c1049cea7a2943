import { isRecord } from "../timeline/values.ts";

/** Gives the value to use for a field, or undefined where it is unusable. */
export type Check = (value: unknown) => unknown;

export type FieldChecks = Readonly<Record<string, Check>>;

export type Shape = {
  readonly fields: ReadonlyMap<string, Check>;
  /** Without these the record means nothing. */
  readonly required: readonly string[];
};

/** A record with a bad one of these would be misread without it, so it is refused whole. */
const DECISIVE = new Set(["status", "id", "callId", "turnId", "requestId"]);

/** Fields where `null` is data. Elsewhere it means that the field is missing. */
const FREE_FORM = new Set(["input", "output", "data", "response"]);

export const anything: Check = (value) => value;
export const text: Check = (value) => (typeof value === "string" ? value : undefined);
export const flag: Check = (value) => (typeof value === "boolean" ? value : undefined);
export const number: Check = (value) => (Number.isFinite(value) ? value : undefined);
export const amount: Check = (value) => (Number(number(value)) >= 0 ? value : undefined);
export const id: Check = (value) => (typeof value === "number" ? String(value) : text(value));

export function oneOf(members: readonly string[], fallback?: string): Check {
  return (value) => (typeof value === "string" && members.includes(value) ? value : fallback);
}

export function listOf(check: Check): Check {
  return (value) => {
    if (!Array.isArray(value)) return undefined;
    const checked = value.map(check);
    if (checked.includes(undefined)) return undefined;
    return checked.every((member, index) => member === value[index]) ? value : checked;
  };
}

export function shape(fields: FieldChecks, ...required: string[]): Shape {
  return { fields: new Map(Object.entries(fields)), required };
}

export function recordOf(fields: FieldChecks, ...required: string[]): Check {
  const expected = shape(fields, ...required);

  return (value) => {
    let repaired = false;
    const read = isRecord(value) && readShape(value, expected, () => (repaired = true));
    return read ? (repaired ? read : value) : undefined;
  };
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (value === null || value === undefined) return String(value);
  return Array.isArray(value) ? "a list" : `of type ${typeof value}`;
}

/** Copies the known, usable fields. It reports each fault, and gives undefined for a fatal one. */
export function readShape(
  record: Readonly<Record<string, unknown>>,
  { fields, required }: Shape,
  report: (fault: string) => void,
): Record<string, unknown> | undefined {
  const read: Record<string, unknown> = {};

  for (const key in record) {
    const value = record[key];
    const check = value !== undefined && fields.get(key);
    if (!check) continue;
    if (value === null && !FREE_FORM.has(key)) {
      // A list of turns is used as it is when nothing is reported, so even this must be.
      if (!required.includes(key)) report("");
      continue;
    }

    const checked = check(value);
    if (!Object.is(checked, value)) report(`its "${key}" is ${describeValue(value)}`);
    if (checked !== undefined) read[key] = checked;
    else if (DECISIVE.has(key) || required.includes(key)) return undefined;
  }

  for (const key of required) {
    if (read[key] !== undefined) continue;
    report(`it has no "${key}"`);
    return undefined;
  }
  return read;
}
