import { DEFAULT_MASK } from "../secrets/scan.ts";

export type DiffLine = {
  /** A `gap` stands for lines that are left out, and a `note` is a patch's own remark. */
  readonly type: "added" | "removed" | "same" | "gap" | "note" | "every-match";
  /** Of a gap, the end of what it leaves out: never drawn, but a secret may begin there. */
  readonly text: string;
  /** In the old file for a removed line, and else in the new. Only where it is known. */
  readonly number?: number;
  /** How many lines a gap leaves out. */
  readonly count?: number;
};

export type FileDiff = {
  path: string;
  fate?: "created" | "deleted";
  movedTo?: string;
  lines: DiffLine[];
  /** The texts were too different to compare, so some lines marked as changed may not be. */
  isRough?: boolean;
};

/** How much of the text around a cut is read to find a secret that crosses it: a long private key. */
export const MARGIN = 4096;

export const GAP: DiffLine = { type: "gap", text: "" };

/** A text's lines. A final line break ends the last line, and starts no other. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

/** Undefined unless the figures are the whole truth. */
export function countChanges(files: readonly FileDiff[]) {
  const counts = { added: 0, removed: 0 };

  for (const { lines, isRough, movedTo, fate } of files) {
    const isKnown = lines.length > 0 || movedTo !== undefined || fate === "created";
    if (isRough || !isKnown) return undefined;

    for (const { type, text } of lines) {
      // In text that was masked to be saved or exported, one mask may stand for a key of many lines.
      if (type === "every-match" || text.includes(DEFAULT_MASK.slice(0, -1))) return undefined;
      if (type === "added" || type === "removed") counts[type]++;
    }
  }
  return counts;
}
