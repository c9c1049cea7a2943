// Cuts the code that "Show code" gives out of a story's own source, as one file that can be pasted.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "oxfmt";
import { childrenOf, freeNames, preambleOf, readModule } from "./declarations.mjs";

const STORIES = fileURLToPath(new URL("../../packages/react/src", import.meta.url));

/** Only a story with the tag `app` may have more. */
const MAX_LINES = 90;

/** The fields of an object that is written out, through its spreads and names. */
function fieldsOf(module, node) {
  if (!node) return new Map();
  if (node.type === "TSSatisfiesExpression") return fieldsOf(module, node.expression);
  if (node.type === "Identifier" && module.declared.has(node.name))
    return fieldsOf(module, module.declared.get(node.name).node.declarations[0].init);
  if (node.type !== "ObjectExpression")
    throw new Error("it, or its args, is computed: write it as an object");

  return new Map(
    node.properties.flatMap(({ key, value, argument }) =>
      argument ? [...fieldsOf(module, argument)] : [[key.name ?? key.value, value]],
    ),
  );
}

const isSpy = (node) => node.callee?.name === "fn" && node.arguments.length === 0;

function attribute({ source }, [name, node]) {
  const text = isSpy(node) ? "console.log" : source.slice(node.start, node.end);
  if (text === "true") return name;
  return /^"[^"\\&]*"$/.test(text) ? `${name}=${text}` : `${name}={${text}}`;
}

const below = (node) => [node, ...childrenOf(node).flatMap(below)];

/** The body of a component that draws the story, and the names that it needs. */
function exampleOf(module, { component, render, args }) {
  const written = (props) => props.map((each) => attribute(module, each)).join(" ");
  const namesIn = (props) => props.flatMap(([, node]) => (isSpy(node) ? [] : freeNames(node)));

  if (!render) {
    const body = `{ return <${component.name} ${written(args)} />; }`;
    return { body, names: [component.name, ...namesIn(args)] };
  }
  if (!render.body) throw new Error("its render is not written out as a function");

  const { start, end, type } = render.body;
  const names = freeNames(render);
  let text = module.source.slice(start, end);

  // From the last, so that the places of the earlier ones hold.
  const isArgs = ({ argument }) => argument && argument.name === render.params[0]?.name;
  for (const { attributes = [] } of below(render.body).toReversed()) {
    const spread = attributes.find(isArgs);
    if (!spread) continue;

    const props = args.filter(([name]) => !attributes.some((each) => each.name?.name === name));
    text = text.slice(0, spread.start - start) + written(props) + text.slice(spread.end - start);
    names.push(...namesIn(props));
  }
  return { body: type === "BlockStatement" ? text : `{ return (${text}); }`, names };
}

const tagsOf = (fields) => fields.get("tags")?.elements.map(({ value }) => value) ?? [];

async function snippetOf(module, meta, node) {
  const story = fieldsOf(module, node);
  const args = new Map([meta, story].flatMap((each) => [...fieldsOf(module, each.get("args"))]));

  const { body, names } = exampleOf(module, {
    component: meta.get("component"),
    render: story.get("render") ?? meta.get("render"),
    args: [...args].filter(([, value]) => value.name !== "undefined"),
  });
  const whole = `${preambleOf(module, names)}\n\nexport default function Example() ${body}`;
  const { code, errors } = await format("example.tsx", whole, { printWidth: 100 });
  if (errors.length > 0) throw new Error(errors[0].message);

  const lines = code.trim().split("\n").length;
  if (lines > MAX_LINES && ![...tagsOf(meta), ...tagsOf(story)].includes("app"))
    throw new Error(`its code has ${lines} lines, and the limit is ${MAX_LINES}`);
  return code;
}

/** Each story of a file, with its `code` or the `fault` that it has none. A `page` is no example. */
export async function snippetsOf(file) {
  const module = readModule(file);
  const { declaration } = module.body.find(({ type }) => type === "ExportDefaultDeclaration");
  const meta = fieldsOf(module, declaration);
  if (tagsOf(meta).includes("page")) return [];

  const stories = module.body
    .filter(({ type }) => type === "ExportNamedDeclaration")
    .flatMap((statement) => statement.declaration.declarations);

  return Promise.all(
    stories.map(({ id: { name }, init }) =>
      snippetOf(module, meta, init).then(
        (code) => ({ name, code }),
        ({ message }) => ({ name, fault: `${name} in ${file} has no code to show: ${message}.` }),
      ),
    ),
  );
}

export const storyFiles = () =>
  readdirSync(STORIES, { recursive: true })
    .filter((name) => name.endsWith(".stories.tsx"))
    .map((name) => join(STORIES, name));

/** The code of every story, by a file name of its own. It throws if any has none. */
export async function allSnippets() {
  const snippets = new Map();
  const faults = [];

  for (const file of storyFiles()) {
    const stem = relative(STORIES, file)
      .replace(/[\\/]/g, "_")
      .replace(/stories\.tsx$/, "");
    for (const { name, code, fault } of await snippetsOf(file)) {
      if (fault) faults.push(fault);
      else snippets.set(`${stem}${name}.tsx`, code);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return snippets;
}
