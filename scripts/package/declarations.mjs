// Reads emitted declarations as text, since TypeScript 7 has no stable API. They are regular
// enough for that: each statement starts at the beginning of a line, and the rest is indented.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DECLARES = /^(?:export )?(?:declare )?(?:type|const|function|class|interface) (\w+)/;
const LINKS = /^(import|export) (?:type )?\{([^}]*)\} from "(\.[^"]*)"/;

const modules = new Map();
const sibling = (file, path) => join(dirname(file), path.replace(/\.js$/, ".d.ts"));

function moduleOf(file) {
  if (modules.has(file)) return modules.get(file);
  const module = { declared: new Map(), linked: new Map(), exported: [] };
  modules.set(file, module);

  const source = readFileSync(file, "utf8").replace(/^ *\/\*\*[^]*?\*\/\n/gm, "");
  for (const statement of source.split(/\n(?=[a-z])/)) {
    const [, name] = DECLARES.exec(statement) ?? [];
    if (name) module.declared.set(name, statement.replace(/^(?:export )?(?:declare )?/, "").trim());
    if (name && statement.startsWith("export")) module.exported.push(name);

    const [, kind, list = "", path] = LINKS.exec(statement) ?? [];
    for (const [, original, local = original] of list.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g)) {
      module.linked.set(local, [sibling(file, path), original]);
      if (kind === "export") module.exported.push(local);
    }
  }
  return module;
}

/** An entry's exported names. Each declaration that they reach is added to `found`. */
export function readEntry(entry, found) {
  function follow(file, name) {
    const { declared, linked } = moduleOf(file);
    const text = declared.get(name);
    if (!text) return linked.has(name) && follow(...linked.get(name));

    const key = `${file} ${name}`;
    if (found.has(key)) return undefined;
    found.set(key, text.replace(/import\("\.[^"]*"\)\./g, ""));

    for (const [, path, word] of text.matchAll(
      /(?:import\("(\.[^"]*)"\)\.)?\b(\w+)\b(?!\??:|")/g,
    )) {
      follow(path ? sibling(file, path) : file, word);
    }
    return undefined;
  }

  const { exported } = moduleOf(entry);
  for (const name of exported) follow(entry, name);
  return exported;
}
