// What a program can import from a built package.
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { load, manifestOf } from "./built.mjs";
import { createDeclarationReader } from "./declarations.mjs";

/** Each entry that has types, with a wildcard written out. */
function entriesOf(root) {
  return Object.entries(manifestOf(root).exports).flatMap(([path, { types, default: code }]) => {
    if (!types) return [];
    const files = path.endsWith("*") ? readdirSync(join(root, dirname(types))) : ["*.d.ts"];

    return files
      .filter((file) => file.endsWith(".d.ts"))
      .map((file) =>
        [`stepfold${path.slice(1)}`, types, code].map((text) =>
          text.replace("*", basename(file, ".d.ts")),
        ),
      );
  });
}

const shown = ({ text }) => text.replace(/import\("[^"]*"\)\./g, "");

/**
 * The names of each entry, their declarations, and the parts that those are made of. A fault is an
 * export without a comment, or a function whose signature names a type that cannot be imported.
 */
export async function exportsOf(root) {
  const reader = createDeclarationReader();
  const entries = new Map();
  const exported = new Set();

  for (const [entry, types, code] of entriesOf(root)) {
    const values = await load(root, code);
    const found = reader.exportsOf(join(root, types));
    entries.set(
      entry,
      found.map(([name]) => (name in values ? name : `type ${name}`)),
    );
    for (const [, declaration] of found) exported.add(declaration);
  }

  // The set grows as it is walked, which reaches the parts of parts.
  const reached = new Set(exported);
  for (const declaration of reached) {
    for (const named of reader.namedBy(declaration)) reached.add(named);
  }

  const faults = [...exported].flatMap((declaration) => {
    const { name, text, isDocumented } = declaration;
    const named = text.startsWith("function") ? reader.namedBy(declaration) : [];
    return [
      ...(isDocumented ? [] : [`${name} has no doc comment.`]),
      ...named
        .filter((type) => !exported.has(type))
        .map((type) => `${name} names ${type.name}, which no entry exports.`),
    ];
  });

  return {
    entries,
    declarations: [...exported].map(shown),
    parts: [...reached].filter((each) => !exported.has(each)).map(shown),
    faults: [...new Set(faults)],
  };
}
