import { CUT_MARK, isRecord, type Fields } from "@stepfold/core/internal";
import { cutEdit } from "./edit.ts";
import { cutPatch, isPatch } from "./patch.ts";
import { bothEnds, fits } from "./text.ts";

/** The most that is kept of each text in a value, in bytes, and of each list, in members. */
type Allowance = { readonly bytes: number; readonly members: number };

/** Lists are cut only once texts are down to this. */
const SHORT_TEXT = 256;

export const cutText = (text: string, limit: number) =>
  isPatch(text) ? cutPatch(text, limit) : bothEnds(text, limit);

/** Given the field that holds an edit's text before, the field that holds it after. */
function partnerOf(key: string): string | undefined {
  if (key.startsWith("old")) return `new${key.slice(3)}`;
  return key === "search" || key === "find" ? "replace" : undefined;
}

function shortenedFields(fields: Fields, allowance: Allowance): Fields {
  const edits = new Map<string, string>();

  for (const [key, before] of Object.entries(fields)) {
    const partner = partnerOf(key);
    const after = partner && fields[partner];
    if (!partner || typeof before !== "string" || typeof after !== "string") continue;

    const [oldText, newText] = cutEdit(before, after, allowance.bytes);
    edits.set(key, oldText).set(partner, newText);
  }
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      edits.get(key) ?? shortened(field, allowance),
    ]),
  );
}

function shortened(value: unknown, allowance: Allowance): unknown {
  if (typeof value === "string") return cutText(value, allowance.bytes);
  if (isRecord(value)) return shortenedFields(value, allowance);
  if (!Array.isArray(value)) return value;

  const half = allowance.members / 2;
  // A mark among objects would make the whole list unreadable to what draws it.
  const mark = typeof value[0] === "string" ? [CUT_MARK] : [];
  const kept: unknown[] =
    value.length > allowance.members
      ? [...value.slice(0, half), ...mark, ...value.slice(-half)]
      : value;
  return kept.map((member) => shortened(member, allowance));
}

function* allowances(limit: number): Generator<Allowance> {
  // Most of the room is tried first for one long text, and then for the two sides of an edit.
  for (let bytes = Math.floor(limit * 0.9); bytes > SHORT_TEXT; bytes >>= 1)
    yield { bytes, members: Infinity };
  yield { bytes: SHORT_TEXT, members: Infinity };
  for (let members = 1024; members >= 2; members >>= 1) yield { bytes: SHORT_TEXT, members };
  yield { bytes: 64, members: 2 };
}

/** JSON data that is too large, in `limit` bytes. It keeps its shape, and so a call keeps its target. */
export function cutValue(value: unknown, json: string, limit: number): unknown {
  for (const allowance of allowances(limit)) {
    const shorter = shortened(value, allowance);
    if (fits(JSON.stringify(shorter), limit)) return shorter;
  }
  return bothEnds(json, limit);
}
