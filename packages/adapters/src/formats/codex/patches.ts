import type { FileChange } from "@stepfold/core";
import { asFields, asList, asText } from "../../writer/fields.ts";

const FILE_LINE = /^\*\*\* (Add|Update|Delete) File: (..*)$/;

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

/** A change that Codex has applied. For an added or deleted file, `given` is its whole text. */
export function changeOf(file: unknown, type: unknown, given: unknown): FileChange {
  const [path, text] = [asText(file) ?? "", asText(given)];
  if (type === "add") return { path, newText: text };
  return type === "delete" ? { path, oldText: text, newText: "" } : { path, patch: text };
}
