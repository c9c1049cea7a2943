// Reads emitted declarations as text, since TypeScript 7 has no stable API. They are regular
// enough for that: each statement starts at the beginning of a line, and the rest is indented.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DECLARES = /^(?:export )?(?:declare )?(?:type|const|function|class|interface) (\w+)/;
const LINKS = /^(import|export) (?:type )?\{([^}]*)\} from "(\.[^"]*)"/;
const WORDS = /(?:import\("(\.[^"]*)"\)\.)?\b(\w+)\b(?!\??:|")/g;
const COMMENT = / *\/\*\*[^]*?\*\/\n/g;
const COMMENTED = /\*\/\nexport (?:declare )?\w+ (\w+)/g;

const sibling = (file, path) => join(dirname(file), path.replace(/\.js$/, ".d.ts"));

/** The names in a destructured parameter are no part of the API. */
const withoutPatterns = (source) => source.replace(/(?<=\(|, )\{ [^{}\n]* \}(?=\??:)/g, "options");

function readModule(file) {
  const source = readFileSync(file, "utf8");
  const commented = new Set([...source.matchAll(COMMENTED)].map(([, name]) => name));
  const module = { declared: new Map(), linked: new Map(), exported: [] };

  for (const statement of withoutPatterns(source.replace(COMMENT, "")).split(/\n(?=[a-z])/)) {
    const [, name] = DECLARES.exec(statement) ?? [];
    if (name) {
      const text = statement.replace(/^(?:export )?(?:declare )?/, "").trim();
      module.declared.set(name, { file, name, text, isDocumented: commented.has(name) });
      if (statement.startsWith("export")) module.exported.push(name);
    }

    const [, kind, list = "", path] = LINKS.exec(statement) ?? [];
    for (const [, original, local = original] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      module.linked.set(local, [sibling(file, path), original]);
      if (kind === "export") module.exported.push(local);
    }
  }
  return module;
}

/** Follows names through one build's declarations. Each declaration is always the same object. */
export function createDeclarationReader() {
  const modules = new Map();

  function moduleOf(file) {
    if (!modules.has(file)) modules.set(file, readModule(file));
    return modules.get(file);
  }

  function find(file, name) {
    const { declared, linked } = moduleOf(file);
    return declared.get(name) ?? (linked.has(name) ? find(...linked.get(name)) : undefined);
  }

  return {
    /** An entry's names, each with its declaration. */
    exportsOf: (entry) => moduleOf(entry).exported.map((name) => [name, find(entry, name)]),

    /** The declarations of ours that one names. */
    namedBy: ({ file, text }) =>
      [...text.matchAll(WORDS)].flatMap(
        ([, path, word]) => find(path ? sibling(file, path) : file, word) ?? [],
      ),
  };
}
