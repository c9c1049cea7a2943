import type { FileChange } from "@stepfold/core";
import { asFields, asList, asText } from "../../writer/fields.ts";

const FILE_LINE = /^\*\*\* (Add|Update|Delete) File: (.+)$/;

/** The patch that a call carries: as its raw input, as an argument, or as a shell command. */
export function patchIn(name: string, input: unknown): string | undefined {
  if (name === "apply_patch") return asText(input) ?? asText(asFields(input)["input"]);

  const [program, patch] = asList(asFields(input)["command"]);
  return program === "apply_patch" ? asText(patch) : undefined;
}

/** Codex's patches have no line numbers, so each edit is given as its text before and after. */
export function changesInPatch(patch: string): FileChange[] {
  const files: { verb: string; path: string; before: string[]; after: string[] }[] = [];

  for (const line of patch.replaceAll("\r\n", "\n").split("\n")) {
    const sign = line[0];
    if (sign === "*") {
      const [, verb, path] = FILE_LINE.exec(line) ?? [];
      if (verb && path) files.push({ verb, path, before: [], after: [] });
    }

    const file = files.at(-1);
    if (sign === " " || sign === "-") file?.before.push(line.slice(1));
    if (sign === " " || sign === "+") file?.after.push(line.slice(1));
  }

  return files.map(({ verb, path, before, after }) => {
    if (verb === "Delete") return { path };
    const newText = after.join("\n");
    return verb === "Add" ? { path, newText } : { path, oldText: before.join("\n"), newText };
  });
}

/** The changes of a `patch_apply_end` event, which has real diffs. */
export function appliedChanges(changes: unknown): FileChange[] {
  return Object.entries(asFields(changes)).map(([path, given]) => {
    const change = asFields(given);
    const content = asText(change["content"]);

    if (change["type"] === "add") return { path, newText: content };
    if (change["type"] === "delete") return { path, oldText: content, newText: "" };
    return { path, patch: asText(change["unified_diff"]) };
  });
}
