import { maskedLine, type Masking } from "../display/masked-text.ts";
import type { Item } from "../timeline/item.ts";
import type { ToolCall } from "../timeline/tool.ts";
import type { ToolDescription } from "../tools/describe-tool.ts";
import { editsOf, type FileEdit } from "./call-edits.ts";
import { diffChanges } from "./changes-of.ts";
import { countChanges } from "./file-diff.ts";

/** Lines over all the edits. A figure that is not known for one of them is absent. */
export type LineTotals = { readonly added?: number; readonly removed?: number };

/** What became of one file. */
export type ChangedFile = LineTotals & {
  /** From its first edit, so it is the same on every replay and holds no secret. */
  readonly id: string;
  /** Masked, and without a long folder that all the files share. */
  readonly path: string;
  /** Masked and whole. */
  readonly fullPath: string;
  /** `written`: it was written whole, and nothing says whether it was there before. */
  readonly fate: "created" | "written" | "edited" | "deleted";
  /** Where it was before, in the same form as `path`. */
  readonly movedFrom?: string;
  /** In order, and not masked. */
  readonly edits: readonly FileEdit[];
};

export type ChangeOptions = {
  readonly describe: (call: ToolCall) => ToolDescription;
  readonly redact?: Masking;
  /** Every path stays whole. */
  readonly keepsFolders?: boolean;
};

type History = { readonly id: string; readonly from: string; readonly edits: FileEdit[] };

/** `a/./b`, `a//b` and `a\b` are one file. */
function tidy(path: string): string {
  return path.replace(/[\\/][\\/]*/g, "/").replace(/(?<=^|\/)\.\/(?:\.\/)*/g, "");
}

const textOf = ({ lines }: FileEdit) => lines.map(({ text }) => `${text}\n`).join("");

/** A file that is written whole straight after it was deleted or written whole has a known past. */
function afterLast(edit: FileEdit, last: FileEdit | undefined): FileEdit {
  if (!edit.isOverwrite || !last) return edit;
  if (last.fate === "deleted") return { ...edit, isOverwrite: false };

  const isWhole = (last.isOverwrite || last.fate === "created") && last.lines.length > 0;
  const change = { path: edit.path, oldText: textOf(last), newText: textOf(edit) };
  return (isWhole ? diffChanges([change])?.[0] : undefined) ?? edit;
}

function historiesOf(items: readonly Item[], { describe }: ChangeOptions): Map<string, History> {
  const files = new Map<string, History>();

  for (const call of items) {
    if (call.type !== "tool" || call.status !== "succeeded") continue;

    editsOf(call, describe(call)).forEach((edit, place) => {
      const path = tidy(edit.path);
      const file = files.get(path) ?? {
        id: `${files.size}:${place}:${call.id}`,
        from: path,
        edits: [],
      };
      file.edits.push(afterLast(edit, file.edits.at(-1)));

      const now = edit.movedTo === undefined ? path : tidy(edit.movedTo);
      if (now === path) return void files.set(path, file);

      // A file that is moved over another carries on that one's edits.
      files.delete(path);
      files.set(now, { ...file, edits: [...(files.get(now)?.edits ?? []), ...file.edits] });
    });
  }
  return files;
}

function linesIn(edit: FileEdit): LineTotals {
  const isBlind = edit.lines.length === 0 && edit.movedTo === undefined;
  // A file of which only the fate is known gained no lines if it went, and lost none if it is new.
  if (isBlind || (edit.isRough && edit.fate)) {
    return edit.fate === "deleted" ? { added: 0 } : edit.fate === "created" ? { removed: 0 } : {};
  }

  const counts = countChanges([edit]) ?? {};
  return edit.isOverwrite ? { ...counts, removed: undefined } : counts;
}

/** The sum of several files' lines, or several edits'. */
export function totalLines(parts: readonly LineTotals[]): LineTotals {
  const total = (side: keyof LineTotals) =>
    parts.every((part) => part[side] !== undefined)
      ? parts.reduce((sum, part) => sum + (part[side] ?? 0), 0)
      : undefined;
  return { added: total("added"), removed: total("removed") };
}

/** A folder no longer than this, such as `/etc/nginx/`, tells more than it costs. */
const SHORT_FOLDER = 20;

/** The length of the long folder that several paths are all in. */
function sharedFolderLength(paths: readonly string[]): number {
  const [first = ""] = paths;
  let folder = first.slice(0, first.lastIndexOf("/") + 1);
  for (const path of paths)
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder.length > SHORT_FOLDER && new Set(paths).size > 1 ? folder.length : 0;
}

const isAbsolute = (path: string) => /^(?:[a-z]:|~)?\//i.test(path);

const sizeOf = ({ added = 0, removed = 0 }: LineTotals) => added + removed;

/**
 * The files that some items changed, subagents' included, the largest change first. A file that was
 * made and then deleted is left out.
 */
export function changedFiles(items: readonly Item[], options: ChangeOptions): ChangedFile[] {
  const mask = (path: string) => maskedLine(path, options.redact);

  const files = [...historiesOf(items, options)].flatMap(([path, { id, from, edits }]) => {
    const isNew = edits[0]?.fate === "created";
    const isGone = edits.at(-1)?.fate === "deleted";
    if (isNew && isGone) return [];

    const rest = edits[0]?.isOverwrite ? "written" : "edited";
    const fate: ChangedFile["fate"] = isGone ? "deleted" : isNew ? "created" : rest;
    const movedFrom = from === path || isNew ? undefined : mask(from);
    return { id, fullPath: mask(path), fate, movedFrom, edits, ...totalLines(edits.map(linesIn)) };
  });

  const paths = files.flatMap(({ fullPath, movedFrom }) => [fullPath, movedFrom ?? fullPath]);
  const shared = options.keepsFolders ? 0 : sharedFolderLength(paths.filter(isAbsolute));
  const short = (path: string) => (isAbsolute(path) ? path.slice(shared) : path);

  return files
    .map((file) => ({
      ...file,
      path: short(file.fullPath),
      movedFrom: file.movedFrom && short(file.movedFrom),
    }))
    .toSorted((a, b) => sizeOf(b) - sizeOf(a));
}
