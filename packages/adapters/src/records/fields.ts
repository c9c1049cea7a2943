import { isRecord } from "@stepfold/core/internal";

// Readers for outside data. Each gives an empty value where the type is not the expected one.

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

export function asFields(value: unknown): Fields {
  return isRecord(value) ? value : NO_FIELDS;
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A string that is not empty, or a number as a string. */
export function asId(value: unknown): string | undefined {
  return typeof value === "number" ? String(value) : asText(value) || undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

/** Epoch milliseconds, from those or from an ISO date. */
export function asTime(value: unknown): number | undefined {
  return asNumber(typeof value === "string" ? Date.parse(value) : value);
}

/** The value that a JSON text holds, or else the text itself, so that nothing is lost. */
export function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
