import type { FileChange, ToolCall } from "../timeline/tool.ts";
import { asFields, lookUp } from "../timeline/values.ts";
import type { ToolDescription } from "../tools/describe-tool.ts";
import { outputText } from "../tools/output.ts";
import { findTarget, PATCHED_FILE } from "../tools/target.ts";
import { textAt } from "../tools/text-field.ts";
import { actionTraits } from "../tools/wording.ts";
import { askedChanges, diffChanges } from "./changes-of.ts";
import type { FileDiff } from "./file-diff.ts";

/** What one call did to one file. It has no lines where the source gave only the path. */
export type FileEdit = FileDiff & {
  /** The whole file was written, and nothing says what was there before. */
  readonly isOverwrite?: boolean;
};

/** A shell call that is one patch and nothing else, so that its success is the patch's. */
const SHELL_PATCH =
  /^\s*(?:cd ([\w./~@+-][\w./~@+-]*) && )?apply_?patch\s*<<-?\s*['"]?(\w\w*)['"]?\n(\*\*\* Begin Patch\n[^]*\n\*\*\* End Patch)\n\2\s*$/;

/** The words in which sources say that a file was made or removed. */
const FATES: Record<string, FileDiff["fate"]> = {
  Add: "created",
  add: "created",
  create_file: "created",
  Delete: "deleted",
  delete: "deleted",
  delete_file: "deleted",
};

const DESTINATION = ["destination", "to", "new_path", "newPath", "destination_path", "dest"];

const fateIn = (value: unknown, key: string) => lookUp(FATES, textAt(value, key) ?? "");

/** The files that the arguments name, for a call whose lines are not known. */
function namedFiles(call: ToolCall, { kind, action }: ToolDescription): FileEdit[] {
  const { input } = call;
  const fields = asFields(input);
  const source = fields["operation"] ?? input;
  const keys = actionTraits[action].target;
  const path = textAt(source, ...keys) ?? textAt(input, ...keys);

  if (kind === "move") {
    const movedTo = textAt(input, ...DESTINATION);
    return path ? [{ path, movedTo, lines: [] }] : [];
  }
  if (kind !== "edit" && kind !== "delete") return [];

  const texts = [input, ...Object.values(fields).flat()].filter((each) => typeof each === "string");
  const patched = path ? [] : texts.flatMap((text) => [...text.matchAll(PATCHED_FILE)]);
  const listed: unknown[] = Array.isArray(fields["changes"]) ? fields["changes"] : [];
  const paths: unknown[] = Array.isArray(fields["paths"]) ? fields["paths"] : [path];
  const fate = kind === "delete" ? "deleted" : fateIn(source, "type");

  return [
    ...patched.map(([, verb = "", each]) => ({ path: each, fate: lookUp(FATES, verb) })),
    ...listed.map((each) => ({ path: textAt(each, "path"), fate: fateIn(each, "kind") })),
    ...paths.map((each) => ({ path: each, fate })),
  ].flatMap((file) =>
    typeof file.path === "string" ? { path: file.path, fate: file.fate, lines: [] } : [],
  );
}

function saysCreated({ output }: ToolCall): boolean {
  const isNew = asFields(output)["is_file_update"] === false;
  return isNew || !!outputText(output)?.startsWith("File created successfully");
}

/** What the arguments ask for. */
function askedEdits(call: ToolCall, tool: ToolDescription): FileEdit[] {
  const named = namedFiles(call, tool);
  const files = askedChanges(call, tool)?.files;
  if (!files) return named;

  const isWrite = tool.action === "write";
  return files.map((file) => {
    const stated = named.find(({ path }) => path === file.path)?.fate;
    const fate = file.fate ?? stated ?? (isWrite && saysCreated(call) ? "created" : undefined);
    return { ...file, fate, isOverwrite: isWrite && !fate && file.lines[0]?.number === 1 };
  });
}

/** What the source reports of one file, with what only the arguments say, such as a new name. */
function reportedEdits(
  path: string,
  changes: readonly FileChange[],
  asked: readonly FileEdit[],
): FileEdit[] {
  const [own] = asked;
  const told = changes.filter(({ patch, oldText, newText }) => patch ?? oldText ?? newText);
  const isNew = changes.some(
    (each) => !each.patch && each.oldText === undefined && each.newText !== undefined,
  );
  const fate = own?.fate ?? (isNew ? "created" : undefined);

  // Short of a patch, the arguments say more: where the gaps are, and whether every match is replaced.
  const isAsked = !told.some(({ patch }) => patch) && own?.lines.length && !own.isOverwrite;
  const files = (isAsked ? undefined : diffChanges(told)) ?? asked;
  if (files.length === 0) return [{ path, fate, lines: [] }];

  // The arguments may give a path from the working folder, and the report the whole of it.
  const folder = own ? path.slice(0, path.length - own.path.length) : "";
  const movedTo = own?.movedTo && folder + own.movedTo;
  const namesOwnFiles = files !== asked && (files.length > 1 || !!files[0]?.movedTo);

  return files.map((file) =>
    namesOwnFiles ? file : { ...file, path, movedTo, fate: file.fate ?? fate },
  );
}

function shellEdits(call: ToolCall, tool: ToolDescription): FileEdit[] {
  const command = findTarget(call, "execute", actionTraits.execute.target) ?? "";
  const [, folder, , script] = SHELL_PATCH.exec(command) ?? [];
  const [program, argument] = [asFields(call.input)["command"]].flat();
  const patch = script ?? (program === "apply_patch" ? argument : undefined);
  if (typeof patch !== "string") return [];

  const inFolder = (path: string) => (folder && !path.startsWith("/") ? `${folder}/${path}` : path);
  return askedEdits({ ...call, input: patch }, { ...tool, kind: "edit", action: "edit" }).map(
    (file) => ({
      ...file,
      path: inFolder(file.path),
      movedTo: file.movedTo && inFolder(file.movedTo),
    }),
  );
}

/** The files that a call changed, unmasked. Only a call that succeeded changed any. */
export function editsOf(call: ToolCall, tool: ToolDescription): readonly FileEdit[] {
  const { dryRun, dry_run } = asFields(call.input);
  if (call.status !== "succeeded" || dryRun === true || dry_run === true) return [];

  const asked = tool.kind === "execute" ? shellEdits(call, tool) : askedEdits(call, tool);

  const byPath = new Map<string, FileChange[]>();
  for (const change of call.changes ?? [])
    byPath.set(change.path, [...(byPath.get(change.path) ?? []), change]);

  // The shortest first, since one path may be the end of another.
  const paths = [...byPath.keys()].toSorted((a, b) => a.length - b.length);
  const ownerOf = (file: FileEdit) =>
    paths.find((path) => !file.path || path === file.path || path.endsWith(`/${file.path}`));

  const reported = [...byPath].flatMap(([path, changes]) =>
    reportedEdits(
      path,
      changes,
      asked.filter((file) => ownerOf(file) === path),
    ),
  );
  const unreported = asked.filter((file) => ownerOf(file) === undefined);

  const edits = [...reported, ...unreported].filter(({ path }) => path !== "");
  // What was cut when it was saved would give too few lines.
  return call.truncated ? edits.map((edit) => ({ ...edit, lines: [], isRough: true })) : edits;
}
