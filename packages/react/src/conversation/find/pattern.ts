/** Stands between two texts that no phrase spans, such as paragraphs or the cells of a table. */
export const BREAK = "\0";

/** Matches the query as typed, in any case, with any run of white space for each of its own. */
export function patternOf(query: string): RegExp {
  const words = query.trim().split(/\s+/);
  return new RegExp(
    words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("\\s+"),
    "giu",
  );
}
