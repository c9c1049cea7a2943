import {
  entriesOf,
  isPlainRecord,
  maskedHead,
  redactValue,
  type Masking,
} from "@stepfold/core/internal";

const TEXT_LIMIT = 2000;
const LIST_LIMIT = 50;
const DEPTH_LIMIT = 5;

/** How many values are copied in all, however the data is nested. */
const BUDGET = 2000;

/** Stands for what is left to the raw data. */
const CUT = "…";

/** A masked copy of as much of a value as is drawn. Its cost does not grow with the value. */
export function maskedPart(whole: unknown, masking: Masking): unknown {
  let budget = BUDGET;

  function part(value: unknown, path: readonly unknown[]): unknown {
    budget--;
    if (typeof value === "string" && value.length > TEXT_LIMIT) {
      const { text, omitted } = maskedHead(value, TEXT_LIMIT, masking);
      return omitted > 0 ? text + CUT : text;
    }

    if (!Array.isArray(value) && !isPlainRecord(value)) return value;
    if (path.includes(value)) return "[circular]";
    if (path.length > DEPTH_LIMIT || budget < 0) return CUT;
    const inner = [...path, value];

    if (Array.isArray(value)) {
      const members = value.slice(0, LIST_LIMIT).map((member) => part(member, inner));
      return value.length > LIST_LIMIT ? [...members, CUT] : members;
    }

    const entries = entriesOf(value).map(([key, field]) => [key, part(field, inner)]);
    const isCut = Object.keys(value).length > entries.length;
    return Object.fromEntries(isCut ? [...entries, [CUT, CUT]] : entries);
  }

  const copy = part(whole, []);
  return masking === false ? copy : redactValue(copy, masking);
}
