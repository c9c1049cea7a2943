import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import type { Extension } from "micromark-util-types";
import type {} from "remark-parse";
import { unified, type PluggableList } from "unified";
import { cjkAddresses } from "./cjk-addresses.ts";
import { CJK_EMPHASIS } from "./cjk-emphasis.ts";
import { formulaSyntax, formulaTree } from "./formulas.ts";
import { createGuards, TooComplex } from "./guards.ts";
import { keepLines } from "./keep-lines.ts";
import type { MarkdownOptions } from "../headless/props/markdown-context.ts";
import { nestedFences } from "./nested-fences.ts";
import { lineStart, literal, type Definitions } from "./syntax-tree.ts";
import { startingWith } from "./tokens.ts";

/** Parses a part of a message. `known` are the definitions in its other parts. */
export type Parse = (source: string, known: Definitions) => Root;

// HTML is only ever text, so a line that starts with a tag must not switch Markdown off.
const COMMONMARK: Extension = { disable: { null: ["htmlFlow"] } };
const GFM: Extension = { ...gfm({ singleTilde: false }), ...COMMONMARK };
const GFM_TREE = gfmFromMarkdown();

const startsAddress = (code: string) => /[-+.\w]/.test(String.fromCharCode(Number(code)));

/** Setting extensions up is much of a short parse, so the first dialect whose sign shows is used. */
const DIALECTS = [
  { sign: /www\.|:\/\/|[@&\\]/i, syntax: GFM, tree: GFM_TREE },
  {
    sign: /[|~[]|:-|-:/,
    syntax: {
      ...GFM,
      text: Object.fromEntries(
        Object.entries(GFM.text ?? {}).filter(([code]) => !startsAddress(code)),
      ),
    },
    // The one transform looks for bare addresses.
    tree: GFM_TREE.map((part) => ({ ...part, transforms: [] })),
  },
];

const NOT_ASCII = /[\u0080-\uFFFF]/;

function extensionsOf(plugins: PluggableList) {
  const data = unified().use(plugins).freeze().data();
  return { syntax: data.micromarkExtensions ?? [], tree: data.fromMarkdownExtensions ?? [] };
}

/** Tells the parser of labels that are defined elsewhere, when it meets its first bracket. */
function declare(known: Definitions): Extension {
  if (known.length === 0) return {};
  let pending = known;

  return {
    text: startingWith("[]", {
      tokenize(_effects, _ok, nok) {
        const { parser } = this;
        for (const { type, identifier } of pending) {
          const labels = type === "definition" ? parser.defined : (parser.gfmFootnotes ??= []);
          labels.push(identifier.toUpperCase());
        }
        pending = [];
        return nok;
      },
    }),
  };
}

export function createParser(plugins: MarkdownOptions["remarkPlugins"], plain: boolean): Parse {
  const host = extensionsOf(plugins ?? []);
  const hasMath = host.syntax.some(({ text }) => text?.["$".charCodeAt(0)]);
  const formulas = formulaTree(hasMath);

  return function parse(source, known): Root {
    const guards = createGuards(source);
    const dialect = DIALECTS.find(({ sign }) => sign.test(source));
    const cjk = NOT_ASCII.test(source) ? [CJK_EMPHASIS, cjkAddresses(source)] : [];
    const mayHaveFormula = (hasMath ? /\\[([]|\$/ : /\\[([]|\$\$/).test(source);
    const transforms = [guards.transform];
    if (plain) transforms.push((tree) => keepLines(tree, source));

    try {
      return fromMarkdown(source, {
        // The last syntax extension is tried first; the first transform runs first.
        extensions: [
          dialect?.syntax ?? COMMONMARK,
          ...cjk,
          ...nestedFences(source),
          ...host.syntax,
          ...(mayHaveFormula ? [formulaSyntax(source, hasMath)] : []),
          declare(known),
          ...guards.syntax,
        ],
        mdastExtensions: [{ transforms }, dialect?.tree ?? [], formulas, ...host.tree],
      });
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;

      const cut = lineStart(source, error.offset);
      const tree = parse(source.slice(0, cut), known);
      tree.children.push({ type: "paragraph", children: [literal(source.slice(cut))] });
      return tree;
    }
  };
}
