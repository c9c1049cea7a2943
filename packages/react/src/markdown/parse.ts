import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import type { Extension } from "micromark-util-types";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import type {} from "remark-parse";
import { unified } from "unified";
import { createGuards, startingWith, TooComplex } from "./guards.ts";
import { keepLines } from "./keep-lines.ts";
import type { MarkdownOptions } from "./markdown-context.ts";
import { lineStart, literal, type Definitions } from "./syntax-tree.ts";

/** Parses a part of a message. `known` are the definitions in its other parts. */
export type Parse = (source: string, known: Definitions) => Root;

// HTML is only ever text, so a line that starts with a tag must not switch Markdown off.
const SYNTAX: Extension = { ...gfm({ singleTilde: false }), disable: { null: ["htmlFlow"] } };
const GFM = { syntax: SYNTAX, tree: gfmFromMarkdown() };

// Looking for bare addresses is a third of the work of a short parse, even where there are none.
const MAY_HOLD_ADDRESS = /www\.|:\/\/|[@&\\]/i;
const GFM_WITHOUT_ADDRESSES = {
  syntax: {
    ...SYNTAX,
    text: Object.fromEntries(
      Object.entries(SYNTAX.text ?? {}).filter(
        ([code]) => !/[-+.\w]/.test(String.fromCharCode(Number(code))),
      ),
    ),
  },
  tree: GFM.tree.map((part) => ({ ...part, transforms: [] })),
};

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
  const { micromarkExtensions = [], fromMarkdownExtensions = [] } = unified()
    .use(remarkCjkFriendly)
    .use(plugins ?? [])
    .freeze()
    .data();

  return function parse(source, known): Root {
    const guards = createGuards(source);
    const base = MAY_HOLD_ADDRESS.test(source) ? GFM : GFM_WITHOUT_ADDRESSES;
    const transforms = [guards.transform];
    if (plain) transforms.push((tree) => keepLines(tree, source));

    try {
      return fromMarkdown(source, {
        // The last syntax extension is tried first; the first transform runs first.
        extensions: [base.syntax, ...micromarkExtensions, declare(known), ...guards.syntax],
        mdastExtensions: [{ transforms }, base.tree, ...fromMarkdownExtensions],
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
