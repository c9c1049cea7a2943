import { sameMembers } from "@stepfold/core/internal";
import { markdownCounter, type MarkdownText } from "./markdown-text.ts";
import { BREAK, patternOf } from "./pattern.ts";
import type { Place } from "./places.ts";

/** A place, and how many matches it has. */
export type Found = { readonly place: Place; readonly count: number };

/** One match: its place, and which occurrence in that place it is. */
export type Hit = Found & { readonly nth: number };

export const totalOf = (found: readonly Found[]) =>
  found.reduce((sum, { count }) => sum + count, 0);

export function hitAt(found: readonly Found[], position: number): Hit | undefined {
  let nth = position;
  for (const each of found) {
    if (nth < each.count) return { ...each, nth };
    nth -= each.count;
  }
  return undefined;
}

/** Where a hit now stands among all of them. One that has gone gives way to the first. */
export function positionOf(found: readonly Found[], hit: Hit | undefined): number {
  const index = hit ? found.findIndex(({ place }) => place.id === hit.place.id) : -1;
  const own = found[index];
  return hit && own ? totalOf(found.slice(0, index)) + Math.min(hit.nth, own.count - 1) : 0;
}

type Entry = {
  readonly inputs: Place["inputs"];
  readonly text: string;
  readonly markdown: readonly MarkdownText[];
  query?: string;
  count?: number;
};

function entryOf({ inputs, words }: Place): Entry {
  try {
    const all = words?.() ?? [];
    const text = all.filter((each) => typeof each === "string").join(BREAK);
    return { inputs, text, markdown: all.filter((each) => typeof each === "object") };
  } catch {
    // A step that cannot be read costs only itself, as it does on the page.
    return { inputs, text: "", markdown: [] };
  }
}

/**
 * Counts matches in places. Each is read once, and again only when what it shows has changed. Its
 * words are masked before they are searched, so no secret can be probed.
 */
export function createCounter() {
  const entries = new Map<string, Entry>();

  return function counterFor(query: string): (place: Place) => number {
    const pattern = patternOf(query);
    const countInMarkdown = markdownCounter(query);

    return (place) => {
      let entry = entries.get(place.id);
      if (!entry || !sameMembers(entry.inputs, place.inputs)) {
        entry = entryOf(place);
        entries.set(place.id, entry);
      }
      if (entry.query !== query) {
        entry.query = query;
        entry.count = entry.markdown.reduce(
          (sum, text) => sum + countInMarkdown(text),
          entry.text.match(pattern)?.length ?? 0,
        );
      }
      return entry.count ?? 0;
    };
  };
}
