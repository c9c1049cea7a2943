/* Loaded on demand: nothing may import this file's values statically. */
import type { RootContent } from "hast";
import bash from "highlight.js/lib/languages/bash";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import css from "highlight.js/lib/languages/css";
import diff from "highlight.js/lib/languages/diff";
import dockerfile from "highlight.js/lib/languages/dockerfile";
import go from "highlight.js/lib/languages/go";
import ini from "highlight.js/lib/languages/ini";
import java from "highlight.js/lib/languages/java";
import json from "highlight.js/lib/languages/json";
import kotlin from "highlight.js/lib/languages/kotlin";
import php from "highlight.js/lib/languages/php";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import sql from "highlight.js/lib/languages/sql";
import swift from "highlight.js/lib/languages/swift";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import yaml from "highlight.js/lib/languages/yaml";
import { createLowlight } from "lowlight";
import type { ReactNode } from "react";

/** A highlighted line, and the text that it was made from. */
export type ColouredLine = { text: string; nodes: ReactNode[] };

// Highlighting is one task on the main thread, and some grammars are quadratic in a line's length.
const MAX_CHARACTERS = 20_000;
const MAX_LINE = 1000;

const lowlight = createLowlight({
  bash,
  cpp,
  csharp,
  css,
  diff,
  dockerfile,
  go,
  ini,
  java,
  json,
  kotlin,
  php,
  python,
  ruby,
  rust,
  sql,
  swift,
  typescript,
  xml,
  yaml,
});

lowlight.registerAlias({
  bash: ["shell", "console"],
  cpp: ["c"],
  json: ["jsonl", "json5"],
  typescript: ["javascript", "js", "jsx", "mjs", "cjs"],
  xml: ["vue", "svelte"],
});

/** Our few colours, and the scopes of highlight.js that take each. */
const SCOPES = {
  keyword: ["keyword", "doctag", "name", "selector-tag", "template-tag"],
  string: ["string", "regexp", "addition"],
  number: ["number", "literal", "symbol", "bullet"],
  name: ["title", "section", "attr", "attribute", "type", "built_in", "selector-class"],
  comment: ["comment", "quote", "meta"],
  deleted: ["deletion"],
  plain: ["subst"],
};

const COLOURS = new Map<string, string>(
  Object.entries(SCOPES).flatMap(([colour, scopes]) =>
    scopes.map((scope) => [`hljs-${scope}`, colour] as const),
  ),
);

function affordable(lines: readonly string[]): readonly string[] {
  let size = 0;
  const end = lines.findIndex(
    ({ length }) => length > MAX_LINE || (size += length) > MAX_CHARACTERS,
  );
  return end < 0 ? lines : lines.slice(0, end);
}

/** Colours as many of the first lines as is cheap. Each line includes its line break. */
export function highlight(lines: readonly string[], language: string): ColouredLine[] {
  if (!lowlight.registered(language)) return [];

  const coloured: ColouredLine[] = [];
  let line: ColouredLine | undefined;

  function add(node: RootContent, colour: string) {
    if (node.type === "element") {
      const [scope = ""] = String(node.properties["className"]).split(",");
      for (const child of node.children) add(child, COLOURS.get(scope) ?? colour);
    }
    if (node.type !== "text") return;

    for (const text of node.value.match(/[^\n]+|\n/g) ?? []) {
      if (!line) coloured.push((line = { text: "", nodes: [] }));
      line.text += text;
      line.nodes.push(
        colour === "plain" || text === "\n" ? (
          text
        ) : (
          <span key={line.nodes.length} className={`sf-code-${colour}`}>
            {text}
          </span>
        ),
      );
      if (text === "\n") line = undefined;
    }
  }

  const tree = lowlight.highlight(language, affordable(lines).join(""));
  for (const node of tree.children) add(node, "plain");
  return coloured;
}
