import { diffArrays } from "diff";
import { linesOf, MARGIN, type DiffLine } from "./file-diff.ts";

/** Unchanged lines that are kept on each side of a change. */
const CONTEXT = 3;

/** The search costs about the lines times the edits, and at least the square of the edits. */
const MAX_EDITS = 300;

/** The lines that both texts keep, in order, or `undefined` where finding them costs too much. */
function commonLines(before: string[], after: string[], effort: number): string[] | undefined {
  // A line that only one side has cannot match. Without those, even a rewrite is cheap to compare.
  const inBefore = new Set(before);
  const inAfter = new Set(after);
  const left = before.filter((line) => inAfter.has(line));
  const right = after.filter((line) => inBefore.has(line));
  if (left.length === 0) return [];

  const maxEditLength = Math.min(MAX_EDITS, Math.ceil(effort / (left.length + right.length)));
  return diffArrays(left, right, { maxEditLength })?.flatMap(({ added, removed, value }) =>
    added || removed ? [] : value,
  );
}

function folded(run: string[], keepsStart: boolean, keepsEnd: boolean): DiffLine[] {
  const same = (text: string): DiffLine => ({ type: "same", text });
  const start = keepsStart ? CONTEXT : 0;
  const end = run.length - (keepsEnd ? CONTEXT : 0);
  if (end - start < 2) return run.map(same);

  const text = run.slice(start, end).join("\n").slice(-MARGIN);
  return [
    ...run.slice(0, start).map(same),
    { type: "gap", text, count: end - start },
    ...run.slice(end).map(same),
  ];
}

/** The changes from one text to another. They may be parts of a file, so lines get no numbers. */
export function compareTexts(oldText: string, newText: string, effort: number) {
  // Where only one of them ends in a line break, that is a change, and shows as an empty line.
  const endsDiffer = !!oldText && !!newText && oldText.endsWith("\n") !== newText.endsWith("\n");
  const before = endsDiffer ? oldText.split("\n") : linesOf(oldText);
  const after = endsDiffer ? newText.split("\n") : linesOf(newText);

  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const left = before.slice(head, before.length - tail);
  const right = after.slice(head, after.length - tail);
  const common = commonLines(left, right, effort);

  const lines: DiffLine[] = [];
  let run = before.slice(0, head);
  let from = 0;
  let to = 0;

  function changeUpTo(leftEnd: number, rightEnd: number): void {
    if (leftEnd === from && rightEnd === to) return;

    lines.push(...folded(run, lines.length > 0, true));
    for (const text of left.slice(from, leftEnd)) lines.push({ type: "removed", text });
    for (const text of right.slice(to, rightEnd)) lines.push({ type: "added", text });
    [run, from, to] = [[], leftEnd, rightEnd];
  }

  for (const line of common ?? []) {
    changeUpTo(left.indexOf(line, from), right.indexOf(line, to));
    run.push(line);
    from++;
    to++;
  }
  changeUpTo(left.length, right.length);
  lines.push(...folded(run.concat(before.slice(before.length - tail)), true, false));

  return { lines, isRough: !common };
}
