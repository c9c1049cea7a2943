import type { FileChange, ToolCall } from "../timeline/tool.ts";
import { asFields, weakly } from "../timeline/values.ts";
import type { ToolDescription } from "../tools/describe-tool.ts";
import { countLines, CUT_MARK } from "../tools/output.ts";
import { textAt, textField } from "../tools/text-field.ts";
import { actionTraits } from "../tools/wording.ts";
import { compareTexts } from "./compare-texts.ts";
import { GAP, linesOf, type FileDiff } from "./file-diff.ts";
import { parsePatch } from "./parse-patch.ts";

// All of a call's changes are compared in one task. Beyond these, the plain view shows them.
const MAX_CHARACTERS = 1_000_000;
const MAX_LINES = 30_000;
const MAX_CHANGES = 200;
const EFFORT = 400_000;

const OLD = ["old_string", "old_str", "oldString", "oldText", "old_text", "old", "search", "find"];
const NEW = ["new_string", "new_str", "newString", "newText", "new_text", "new", "replace"];
const CONTENT = ["content", "file_text", "contents", "text"];
const INSERTED = ["insert_text", "new_str", ...CONTENT];
const PATCH = ["patch", "diff", "input", "patchText", "unified_diff"];

type Change = FileChange & { readonly everyMatch?: boolean };

/** Changes as the arguments state them, and the arguments that they show in full. */
type Stated = { readonly changes: readonly Change[]; readonly keys: readonly string[] };

function replacement(edit: unknown, path: string) {
  const before = textField(edit, OLD);
  const after = textField(edit, NEW);
  if (!before || !after) return undefined;

  const fields = asFields(edit);
  const everyMatch = !!(fields["replace_all"] ?? fields["replaceAll"]);
  const change = { path, oldText: before.text, newText: after.text, everyMatch };
  return { change, keys: [before.key, after.key] };
}

function replacements(edits: readonly unknown[], path: string): Stated | undefined {
  if (edits.length > MAX_CHANGES) return undefined;

  const changes: Change[] = [];
  let isWhole = true;
  for (const edit of edits) {
    const found = replacement(edit, textAt(edit, ...actionTraits.edit.target) ?? path);
    if (!found) return undefined;

    changes.push(found.change);
    isWhole &&= Object.keys(asFields(edit)).every(
      (key) => key === "replace_all" || found.keys.includes(key),
    );
  }
  return { changes, keys: isWhole ? ["edits"] : [] };
}

function stated(
  { input, changes }: ToolCall,
  { kind, action }: ToolDescription,
): Stated | undefined {
  if (kind !== "edit") return undefined;
  if (typeof input === "string") return { changes: [{ path: "", patch: input }], keys: [] };

  const { edits, command, operation, append, mode } = asFields(input);
  const path = textAt(input, ...actionTraits.edit.target) ?? "";
  if (Array.isArray(edits)) return replacements(edits, path);

  const edit = replacement(input, path);
  if (edit) return { changes: [edit.change], keys: edit.keys };

  const patch = textField(input, PATCH);
  if (patch) return { changes: [{ path, patch: patch.text }], keys: [patch.key] };

  const [program, script, ...more]: unknown[] = Array.isArray(command) ? command : [];
  if (program === "apply_patch" && typeof script === "string" && more.length === 0) {
    return { changes: [{ path, patch: script }], keys: ["command"] };
  }

  const wrapped = textAt(operation, "diff");
  if (wrapped)
    return { changes: [{ path: textAt(operation, "path") ?? "", patch: wrapped }], keys: [] };

  const content = textField(input, command === "insert" ? INSERTED : CONTENT);
  if (!content) return undefined;

  // Text that is inserted or appended does not begin at line 1, so it replaces nothing, unnumbered.
  const isWholeFile = action === "write" && !append && mode !== "append";
  const reported = changes?.find(({ newText }) => newText === content.text);
  const oldText = reported?.oldText ?? (isWholeFile ? undefined : "");
  return { changes: [{ path, oldText, newText: content.text }], keys: [content.key] };
}

function isAffordable(changes: readonly Change[]): boolean {
  if (changes.length > MAX_CHANGES) return false;

  const texts = changes.flatMap(({ oldText, newText, patch }) => [oldText, newText, patch]);
  const total = (size: (text: string) => number) =>
    texts.reduce((sum, text = "") => sum + size(text), 0);
  return total((text) => text.length) <= MAX_CHARACTERS && total(countLines) <= MAX_LINES;
}

function diffOne(change: Change, effort: number): FileDiff[] | undefined {
  const { path, oldText, newText, patch, everyMatch } = change;
  if (patch) return parsePatch(patch, path);

  if (oldText === undefined) {
    const lines = linesOf(newText ?? "");
    // In a file that was cut when it was saved, the numbers of the later lines are unknown.
    const cut = lines.indexOf(CUT_MARK);
    const number = (at: number) => (cut < 0 || at < cut ? at + 1 : undefined);
    return [
      { path, lines: lines.map((text, at) => ({ type: "added", text, number: number(at) })) },
    ];
  }

  const { lines, isRough } = compareTexts(oldText, newText ?? "", effort);
  if (everyMatch) lines.unshift({ type: "every-match", text: "" });
  return [{ path, lines, isRough }];
}

/** Undefined where any of them is malformed, or there is too much to compare. */
export function diffChanges(changes: readonly Change[]): FileDiff[] | undefined {
  if (changes.length === 0 || !isAffordable(changes)) return undefined;

  const files: FileDiff[] = [];
  for (const change of changes) {
    const diffs = diffOne(change, EFFORT / changes.length);
    if (!diffs) return undefined;

    const last = files.at(-1);
    const [first] = diffs;
    if (last?.path === change.path && first && !change.patch) {
      last.lines = last.lines.concat(GAP, first.lines);
      last.isRough ||= first.isRough;
    } else {
      files.push(...diffs);
    }
  }
  return files;
}

// A row and its details ask about the same call.
const diffReported = weakly(diffChanges);
const memory = weakly((_call: ToolCall): { tool?: ToolDescription; asked?: Asked } => ({}));

type Asked = { readonly files: readonly FileDiff[]; readonly keys: readonly string[] };

/** What the arguments ask for, and which of them that shows in full. */
export function askedChanges(call: ToolCall, tool: ToolDescription): Asked | undefined {
  const known = memory(call);
  if (known.tool !== tool) {
    const { changes = [], keys = [] } = stated(call, tool) ?? {};
    const files = diffChanges(changes);
    // An empty file has no line to show, and the arguments say that better.
    const isEmpty = files?.every(({ lines, fate, movedTo }) => !lines.length && !fate && !movedTo);
    Object.assign(known, { tool, asked: files && !isEmpty ? { files, keys } : undefined });
  }
  return known.asked;
}

/** What the source says was changed. */
export function reportedChanges({ changes }: ToolCall): readonly FileDiff[] | undefined {
  return changes && diffReported(changes);
}

/** A call's changes, from its arguments unless the source reported a patch, which has line numbers. */
export function changesOf(call: ToolCall, tool: ToolDescription): readonly FileDiff[] | undefined {
  const hasPatch = call.changes?.some(({ patch }) => patch);
  const reported = () => reportedChanges(call);
  const asked = () => askedChanges(call, tool)?.files;
  // Arguments that were cut no longer say what the file was before.
  return hasPatch || call.truncated ? (reported() ?? asked()) : (asked() ?? reported());
}
