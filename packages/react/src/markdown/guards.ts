/*
 * Some input costs the parser quadratic time or its whole stack. The guards are tokenizers that run
 * just before the costly ones. A scan of the raw text would have to guess what is code, and so would
 * either refuse a fence full of brackets or be fooled by a false fence.
 */
import type { Root } from "mdast";
import type { Construct, Extension, State, TokenizeContext } from "micromark-util-types";
import { endOf, holdsInlineText, literal, startOf, walk } from "./syntax-tree.ts";

/** How far into a line quotes and lists may nest. */
const MAX_NESTING_COLUMN = 64;
/** How many characters of inline syntax one paragraph, heading or cell may hold. */
const MAX_MARKS = 500;
/** How much text the references of one parse may copy from their definitions. */
const MAX_COPIED = 1_000_000;

const BACKTICK = 96;
const CONTAINER_STARTS = ">*+-[0123456789";
const MAY_NEST_DEEPLY = new RegExp(`^[-*+>\\d.) \\t]{${MAX_NESTING_COLUMN}}|\\[\\^`, "m");
const MARKS = "*_~[]`<\\&";
/** The search for email addresses starts afresh after each of these, and runs to the word's end. */
const WORD_JOINERS = ".+-";
const LONG_WORD = /[-.\w+]{500}/y;

/** Nothing from this offset's line onwards can be parsed at a reasonable cost. */
export class TooComplex extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super("The Markdown is too complex to parse.");
    this.offset = offset;
  }
}

/** Puts a construct before all others that start with one of these characters. */
export function startingWith(characters: string, construct: Construct) {
  const byCode: Record<number, Construct> = {};
  for (const character of characters) byCode[character.charCodeAt(0)] = construct;
  return byCode;
}

const nesting: Construct = {
  tokenize(_effects, _ok, nok) {
    const { column, offset } = this.now();
    if (column > MAX_NESTING_COLUMN) throw new TooComplex(offset);
    return nok;
  },
};

/** The guards for one parse of `source`: `syntax` runs while it is read, `transform` on its tree. */
export function createGuards(source: string) {
  // Each paragraph, heading and cell has a tokenizer of its own.
  const marks = new Map<TokenizeContext, number>();
  const refused: number[] = [];

  function weigh(offset: number): number {
    const character = source.charAt(offset);
    if (WORD_JOINERS.includes(character)) {
      LONG_WORD.lastIndex = offset;
      return LONG_WORD.test(source) ? Infinity : 0;
    }

    // A run is weighed whole, at its first character.
    if (source[offset - 1] === character && source[offset - 2] !== "\\") return 0;
    let end = offset + 1;
    while (source[end] === character && end - offset <= MAX_MARKS) end++;
    return end - offset;
  }

  const inline: Construct = {
    // The parser's own rule for backticks: stopping inside a run would let code start there.
    previous(code) {
      const inRun = code === BACKTICK && this.events.at(-1)?.[1].type !== "characterEscape";
      return !inRun || source[this.now().offset] !== "`";
    },

    tokenize(effects, ok, nok) {
      const { offset } = this.now();
      const before = marks.get(this) ?? 0;
      const count = before + weigh(offset);
      marks.set(this, count);
      if (count <= MAX_MARKS) return nok;
      if (before <= MAX_MARKS) refused.push(offset);

      const skipLine: State = (code) => {
        // Line endings are the codes below -2.
        if (code === null || code < -2) {
          effects.exit("data");
          return ok(code);
        }
        effects.consume(code);
        return skipLine;
      };
      effects.enter("data");
      return skipLine;
    },
  };

  // Setting a guard up costs as much as parsing a line, and most deltas cannot reach a limit.
  const syntax: Extension = {};
  if (MAY_NEST_DEEPLY.test(source)) syntax.document = startingWith(CONTAINER_STARTS, nesting);
  if (source.length >= MAX_MARKS) syntax.text = startingWith(MARKS + WORD_JOINERS, inline);

  function transform(tree: Root): void {
    const sizes = new Map<string, number>();
    walk(tree, (node) => {
      if (node.type === "definition" && !sizes.has(node.identifier)) {
        sizes.set(node.identifier, endOf(node) - startOf(node));
      }
    });

    let copied = 0;
    walk(tree, (node) => {
      const start = startOf(node);
      const end = endOf(node);

      if (node.type === "linkReference" || node.type === "imageReference") {
        copied += sizes.get(node.identifier) ?? 0;
        if (copied > MAX_COPIED) throw new TooComplex(start);
      }

      // Short rows are padded to the header's width, so a little text can ask for millions of cells.
      if (node.type === "table") {
        const cells = node.children.length * (node.align?.length ?? 0);
        if (cells > 1000 + end - start) throw new TooComplex(start);
      }

      if (holdsInlineText(node) && refused.some((offset) => offset >= start && offset < end)) {
        const from = startOf(node.children[0] ?? node);
        node.children = [literal(source.slice(from, endOf(node.children.at(-1) ?? node)))];
      }
    });
  }

  return { syntax, transform };
}
