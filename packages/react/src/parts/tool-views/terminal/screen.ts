/* oxlint-disable no-control-regex -- control characters are this file's subject */
import {
  createStreamRedactor,
  MARGIN,
  withoutTerminalCodes,
  withVisibleControls,
  type Masking,
} from "@stepfold/core/internal";
import Anser from "anser";
import type { CSSProperties } from "react";
import { maskPieces } from "../pieces/mask-pieces.ts";
import { styleOf } from "./colours.ts";

export type Run = { readonly text: string; readonly style?: CSSProperties };

const COLOUR_CODE = /(\u001b\[[\d;]{0,99}m)/;
/** A character set, a saved cursor, a bell, or a code whose end has yet to arrive. */
const LEFTOVERS = /\u001b(?:[()][\dA-Z]|[78=>cM]|\[[\d;?]*$|$)|[\u0007\u000e\u000f]/g;
/** Moving to the first column is a carriage return by another name. */
const LINE_START = /\u001b\[[01]?G/g;

/** The lines as they were left: what follows a carriage return replaces what came before it. */
function runsOf(output: string): Run[] {
  const coloured = output
    .replace(LINE_START, "\r")
    .split(COLOUR_CODE)
    .map((part, at) => (at % 2 ? part : withoutTerminalCodes(part).replace(LEFTOVERS, "")))
    .join("");

  const runs: Run[] = [];
  let lineStart = 0;
  let hasReturned = false;

  for (const entry of Anser.ansiToJson(coloured, { remove_empty: true })) {
    const style = styleOf(entry);

    for (const part of entry.content.match(/\n|\r|[^\r\n]+/g) ?? []) {
      if (part === "\n") {
        lineStart = runs.push({ text: part });
      } else if (part !== "\r") {
        if (hasReturned) runs.length = lineStart;
        runs.push({ text: part.replace(/[^\b]?[\b]/g, ""), style });
      }
      hasReturned = part === "\r";
    }
  }
  return runs;
}

const STEP = 2000;

export type Window = {
  /** How many characters of the output are read. */
  readonly limit: number;
  readonly fromEnd: boolean;
  /** More is on its way, so the end may be half a secret. */
  readonly isLive: boolean;
};

/** The start or the end of a command's output, coloured and masked, and how much is left out. */
export function screenOf(output: string, { limit, fromEnd, isLive }: Window, masking: Masking) {
  // While lines arrive, the start moves in steps, so that what is drawn mostly stays as it is.
  let start = fromEnd ? Math.max(0, output.length - limit) : 0;
  if (isLive) start = Math.ceil(start / STEP) * STEP;
  let end = Math.min(output.length, start + limit);

  // A cut falls between lines where a line break is near.
  if (start > 0) start += output.slice(start, start + 200).indexOf("\n") + 1;
  if (end < output.length) end += output.slice(end, end + 200).indexOf("\n") + 1;

  const runs = runsOf(output.slice(start, end));
  const before = withoutTerminalCodes(output.slice(Math.max(0, start - MARGIN), start));
  const after = withoutTerminalCodes(output.slice(end, end + MARGIN));
  const texts = maskPieces([before, ...runs.map(({ text }) => text), after], "", masking);

  const shown: Run[] = [];
  for (const [at, { style }] of runs.entries()) {
    let text = texts[at + 1] ?? "";
    if (isLive && masking !== false && at === runs.length - 1) {
      text = createStreamRedactor(masking)(text, true);
    }
    text = withVisibleControls(text);

    const last = shown.at(-1);
    if (last && last.style === style) shown[shown.length - 1] = { text: last.text + text, style };
    else shown.push({ text, style });
  }
  return { runs: shown, omitted: output.length - (end - start) };
}

/** Runs in groups of up to 24 whole lines. A browser lays out a block's text as a whole. */
export function inLineGroups(runs: readonly Run[]): Run[][] {
  const groups: Run[][] = [];
  let lines = 0;

  for (const { text, style } of runs) {
    for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      const group = (groups[Math.floor(lines / 24)] ??= []);
      const last = group.at(-1);
      if (last && last.style === style) group[group.length - 1] = { text: last.text + line, style };
      else group.push({ text: line, style });
      if (line.endsWith("\n")) lines++;
    }
  }
  return groups;
}
