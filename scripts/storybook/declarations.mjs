// Gathers the imports and declarations that a piece of a story needs in order to stand alone.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseAst } from "vite";

const FUNCTION = /^(?:ArrowFunctionExpression|Function(?:Expression|Declaration)|TSFunctionType)$/;
const COMMENT_ABOVE = /(?:\/\*\*(?:(?!\*\/)[^])*\*\/\n|(?:^\/\/.*\n)+)(?![^])/m;

/** The source files that the package's entries are built from. */
const ENTRIES = [
  [/\/react\/src\/index\.ts$/, "stepfold"],
  [/\/react\/src\/headless\/index\.ts$/, "stepfold/headless"],
  [/\/react\/src\/locales\/([\w-]+)\.ts$/, "stepfold/locales/$1"],
];

/** A node's children, without those that are only the name of a field or an attribute. */
export function childrenOf(node) {
  const isLabel = (key) =>
    node.type === "JSXAttribute"
      ? key === "name"
      : !node.computed && (key === "key" || key === "property");

  return Object.entries(node)
    .flatMap(([key, value]) => (isLabel(key) ? [] : value))
    .filter((child) => typeof child?.type === "string");
}

function boundBy(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const { left, argument, value, properties, elements } = pattern;
  return (properties ?? elements ?? [left ?? argument ?? value]).flatMap(boundBy);
}

/** The names that a statement declares, in its blocks too. */
function declaredBy(node) {
  const own = boundBy(node.id);
  return FUNCTION.test(node.type) ? own : [...own, ...childrenOf(node).flatMap(declaredBy)];
}

/** The names that a node takes from around it. */
export function freeNames(node) {
  if (node.type === "JSXIdentifier") return /^[A-Z]/.test(node.name) ? [node.name] : [];

  const names = childrenOf(node).flatMap(freeNames);
  if (node.type === "Identifier") return [node.name, ...names];
  if (!FUNCTION.test(node.type)) return names;

  const local = [...node.params.flatMap(boundBy), ...(node.body ? declaredBy(node.body) : [])];
  return names.filter((name) => !local.includes(name));
}

/** A file's syntax, with its top-level declarations and imports by name. */
export function readModule(file) {
  const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  const { body } = parseAst(source, { lang: file.endsWith("x") ? "tsx" : "ts" });
  const module = { file, source, body, declared: new Map(), imported: new Map(), styles: [] };

  for (const statement of body) {
    if (statement.type === "ImportDeclaration") {
      if (statement.specifiers.length === 0) module.styles.push(statement.source.value);
      for (const specifier of statement.specifiers)
        module.imported.set(specifier.local.name, { statement, specifier });
    } else {
      const node = statement.declaration ?? statement;
      const comment = COMMENT_ABOVE.exec(source.slice(0, statement.start))?.[0] ?? "";
      const text = comment + source.slice(node.start, node.end);
      for (const { id } of node.declarations ?? [node])
        for (const name of boundBy(id)) module.declared.set(name, { node, text });
    }
  }
  return module;
}

const typesLast = (a, b) =>
  a.startsWith("type ") - b.startsWith("type ") || a.localeCompare(b, "en");

function importLines(imports) {
  const rank = (from) => (from.startsWith("stepfold") ? `~${from}` : from);
  const sorted = [...imports].toSorted(([a], [b]) => (rank(a) < rank(b) ? -1 : 1));

  return sorted.flatMap(([from, clauses]) => {
    const named = [...clauses].filter((each) => each.startsWith("{")).map((each) => each.slice(1));
    const list = named.toSorted(typesLast).join(", ");
    const isTypes = named.every((name) => name.startsWith("type "));
    const braces = isTypes ? `type { ${list.replaceAll("type ", "")} }` : `{ ${list} }`;

    const others = [...clauses].filter((each) => !each.startsWith("{"));
    return [...others, ...(list ? [braces] : [])].map((each) => `import ${each} from "${from}";`);
  });
}

/** The code that gives `names` the meaning that they have in a module, as a user would import them. */
export function preambleOf(start, names) {
  const modules = new Map([[start.file, start]]);
  const imports = new Map();
  const styles = new Set(["stepfold/styles.css"]);
  const seen = new Set();
  const texts = new Set();

  function addImport(from, { statement, specifier }) {
    const { type, local, imported, importKind } = specifier;
    const kind = [statement.importKind, importKind].includes("type") ? "type " : "";
    const name = imported?.name === local.name ? local.name : `${imported?.name} as ${local.name}`;
    const whole = type === "ImportNamespaceSpecifier" ? `* as ${local.name}` : local.name;
    imports.set(from, new Set(imports.get(from)).add(imported ? `{${kind}${name}` : whole));
  }

  function followImport(module, name, link) {
    const from = link.statement.source.value;
    if (from.includes("storybook")) throw new Error(`it uses ${name}, which is Storybook's`);
    if (!from.startsWith(".")) return addImport(from.replace(/^@stepfold/, "stepfold"), link);

    const file = resolve(dirname(module.file), from).replaceAll("\\", "/");
    const [pattern, entry] = ENTRIES.find(([each]) => each.test(file)) ?? [];
    if (entry) return addImport(pattern.exec(file)[0].replace(pattern, entry), link);

    if (file.endsWith("?raw")) {
      const text = readFileSync(file.replace("?raw", ""), "utf8").replace(/[`\\]|\$\{/g, "\\$&");
      return texts.add(`const ${name} = \`\n${text}\`;`);
    }
    if (!/\/(?:stories|testing)\//.test(file))
      throw new Error(`it imports ${name} from ${from}, which is no entry of the package`);

    if (!modules.has(file)) modules.set(file, readModule(file));
    return need(modules.get(file), link.specifier.imported.name);
  }

  function need(module, name) {
    if (seen.has(`${module.file} ${name}`)) return;
    seen.add(`${module.file} ${name}`);

    if (module.imported.has(name)) return followImport(module, name, module.imported.get(name));
    if (!module.declared.has(name)) return;

    const { node, text } = module.declared.get(name);
    for (const each of freeNames(node)) need(module, each);
    texts.add(text);
  }

  for (const name of names) need(start, name);

  for (const style of [...modules.values()].flatMap((module) => module.styles)) {
    if (style.startsWith(".")) throw new Error(`it imports ${style}: put it in a <style>, by ?raw`);
    // A package's stylesheet goes with the code of a package of that name, such as rehype-katex.
    const [owner] = style.split("/");
    if ([...imports.keys()].some((from) => from.includes(owner))) styles.add(style);
  }

  const head = [...importLines(imports), ...[...styles].map((style) => `import "${style}";`)];
  const spaced = [...texts].map((text) => (text.includes("\n") ? `\n${text}\n` : text));
  return [...head, "", ...spaced].join("\n");
}
