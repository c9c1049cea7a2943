import { asNumber } from "./fields.ts";

/** A count, a cost or a duration: a number that is not negative. */
export function asAmount(value: unknown): number | undefined {
  const number = asNumber(value);
  return number !== undefined && number >= 0 ? number : undefined;
}
