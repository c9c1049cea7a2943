import { CUT_MARK } from "@stepfold/core/internal";
import { diffArrays } from "diff";
import { bothEnds, contextOf, fits } from "./text.ts";

/** The search costs about the lines times the edits. */
const EFFORT = 400_000;
const MAX_EDITS = 300;

/** Characters that are kept on each side of a change within a long line. */
const MARGIN = 40;

/** Lines that both texts have, and then the lines in which they differ. */
type Stretch = { same: string[]; removed: string[]; added: string[] };

/** How much two lists or texts have in common at their start, and besides that at their end. */
function commonEnds(a: ArrayLike<string>, b: ArrayLike<string>): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

function stretchesOf(before: string[], after: string[]): Stretch[] {
  const [head, tail] = commonEnds(before, after);
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);

  const maxEditLength = Math.min(
    MAX_EDITS,
    Math.ceil(EFFORT / (removed.length + added.length + 1)),
  );
  const parts = diffArrays(removed, added, { maxEditLength }) ?? [
    { value: removed, removed: true, added: false },
    { value: added, removed: false, added: true },
  ];

  let last: Stretch = { same: before.slice(0, head), removed: [], added: [] };
  const stretches = [last];
  for (const part of [
    ...parts,
    { value: before.slice(before.length - tail), removed: false, added: false },
  ]) {
    const side = part.removed ? "removed" : part.added ? "added" : "same";
    if (side === "same" && last.removed.length + last.added.length > 0)
      stretches.push((last = { same: [], removed: [], added: [] }));
    last[side] = last[side].concat(part.value);
  }
  return stretches;
}

/** Both sides of one change in `limit` bytes each, without losing where they differ. */
function cutChange({ removed, added }: Stretch, limit: number): [string[], string[]] {
  const sides = [removed.join("\n"), added.join("\n")] as const;
  if (sides.every((text) => fits(text, limit))) return [removed, added];

  const [head, tail] = commonEnds(...sides).map((size) => Math.max(0, size - MARGIN));
  const cut = (text: string, lines: string[]) => {
    const middle = text
      .slice(head, text.length - (tail ?? 0))
      .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
    const kept = (head ? CUT_MARK : "") + bothEnds(middle, limit) + (tail ? CUT_MARK : "");
    return lines.length > 0 ? [kept] : [];
  };
  return [cut(sides[0], removed), cut(sides[1], added)];
}

/**
 * An edit's text before and after, in `limit` bytes each. What both have in common goes first, and
 * from both alike, so that comparing the two still gives the edit's hunks.
 */
export function cutEdit(oldText: string, newText: string, limit: number): [string, string] {
  if (fits(oldText, limit) && fits(newText, limit)) return [oldText, newText];
  const stretches = stretchesOf(oldText.split("\n"), newText.split("\n"));
  let texts: [string, string] = [oldText, newText];

  for (let each = limit; ; each >>= 1) {
    const hunks = stretches.map((stretch, at) => {
      const isLast = stretch.removed.length + stretch.added.length === 0;
      const same = contextOf(stretch.same, { isFirst: at === 0, isLast }, CUT_MARK);
      const context = same.map((line) => bothEnds(line, each).replaceAll("\n", ""));
      return cutChange(stretch, each).map((lines) => [...context, ...lines]);
    });
    const side = (at: number, kept = hunks) => kept.flatMap((hunk) => hunk[at] ?? []).join("\n");

    texts = [side(0), side(1)];
    if (texts.every((text) => fits(text, limit))) return texts;
    if (each >= 512) continue;

    // There are too many hunks, so those in the middle go.
    for (let count = hunks.length >> 1; count > 0; count = Math.floor(count * 0.75)) {
      const kept = [...hunks.slice(0, count), [[CUT_MARK], [CUT_MARK]], ...hunks.slice(-count - 1)];
      texts = [side(0, kept), side(1, kept)];
      if (texts.every((text) => fits(text, limit))) return texts;
    }
    if (each < 32) return [bothEnds(texts[0], limit), bothEnds(texts[1], limit)];
  }
}
