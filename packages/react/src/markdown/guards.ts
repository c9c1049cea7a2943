/*
 * Some input costs the parser quadratic time or its whole stack. The guards are tokenizers that run
 * just before the costly ones. A scan of the raw text would have to guess what is code, and so would
 * either refuse a fence full of brackets or be fooled by a false fence.
 */
import type { Root } from "mdast";
import type { Construct, Extension, TokenizeContext } from "micromark-util-types";
import { endOf, holdsInlineText, literal, startOf, walk } from "./syntax-tree.ts";
import { matchAt, readUntil, startingWith } from "./tokens.ts";

/** How far into a line quotes and lists may nest. */
const MAX_NESTING_COLUMN = 64;
/** The weight of block syntax that one parse may hold, and the characters that earn it one more. */
const MAX_BLOCK_WEIGHT = 2000;
const CHARACTERS_PER_WEIGHT = 16;
/** The weight of inline syntax that one paragraph, heading or cell may hold. A mark weighs one. */
const MAX_INLINE_WEIGHT = 500;
/** The weight of syntax that makes the parser go over the text around it again. */
const HEAVY = 10;
/** The weight of a mark that the parser settles on the spot, as it does nearly all in ordinary text. */
const LIGHT = 0.1;
/** Marks are light only while the text has this many characters for each, as ordinary text has. */
const CHARACTERS_PER_LIGHT = 6;
/** How much text the references of one parse may copy from their definitions. */
const MAX_COPIED = 1_000_000;

const BACKTICK = 96;
const CONTAINER_STARTS = ">*+-[0123456789";
const MAY_NEST_DEEPLY = new RegExp(`^[-*+>\\d.) \\t]{${MAX_NESTING_COLUMN}}|\\[\\^`, "m");
const UNDERLINE = /(?:=+|-+)[ \t]*$/my;

const MARKS = "*_~[]`<\\&";
/** A comment or a link's title, whose end is sought through the whole paragraph. */
const OPEN_ENDED = /<[!?]|\]\([^\s)]{0,200}\s+\(/y;
/** Emphasis, brackets or code that close on their line, with no more of their kind inside. */
const PAIR =
  /(?<![\w*~])(\*{1,3}|__?|~~)[^\s*_~][^\n*~]{0,200}?(?<!\s)\1(?![*_~])|\[[^\n[\]]{0,200}]|`[^\n`]{1,200}`/y;
/** A mark that pairs with nothing: in `snake_case` or `2 * 3`, a lone `~`, an escape, a tag, an entity. */
const SINGLE = /(?<=[a-z\d])_[a-z\d]|(?<=\s)[*_]+\s|~[^~]|[\\<&]/iy;
/** The search for email addresses starts afresh after each of these, and runs to the word's end. */
const WORD_JOINERS = ".+-";
const LONG_WORD = /[-.\w+]{500}/y;
/** In a bare address, each punctuation mark starts a search for the end of the punctuation. */
const ADDRESS_STARTS = "wWhH";
const ADDRESS = /(?:www\.|https?:\/\/)\S*/iy;
const LONG_PUNCTUATION = /(?:[!"'()*,.:;<>?[\]_}~]|&[a-z]*;?){40}/i;

/** Nothing from this offset's line onwards can be parsed at a reasonable cost. */
export class TooComplex extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super("The Markdown is too complex to parse.");
    this.offset = offset;
  }
}

function guardBlocks(source: string): Extension {
  let total = 0;

  const weighing = (weigh: (context: TokenizeContext) => number): Construct => ({
    tokenize(_effects, _ok, nok) {
      const { offset } = this.now();
      total += weigh(this);
      if (total > MAX_BLOCK_WEIGHT + offset / CHARACTERS_PER_WEIGHT) throw new TooComplex(offset);
      return nok;
    },
  });

  const container = weighing((at) => (at.now().column > MAX_NESTING_COLUMN ? Infinity : 1));
  const underline = weighing((at) => (matchAt(UNDERLINE, source, at.now().offset) ? HEAVY : 0));
  // A lazy line goes on with a quote or an item without its marker.
  const lazyLine = weighing((at) => (at.parser.lazy[at.now().line] ? HEAVY / 2 : 0));

  return {
    document: startingWith(CONTAINER_STARTS, container),
    flow: { ...startingWith("=-", underline), null: [lazyLine] },
  };
}

/** `closers` gathers where the pairs that were weighed at their start will close. */
function inlineWeight(source: string, offset: number, closers: Set<number>): number {
  const character = source.charAt(offset);

  if (WORD_JOINERS.includes(character)) return matchAt(LONG_WORD, source, offset) ? Infinity : 0;
  if (ADDRESS_STARTS.includes(character)) {
    return LONG_PUNCTUATION.test(matchAt(ADDRESS, source, offset)) ? Infinity : 0;
  }
  if (matchAt(OPEN_ENDED, source, offset)) return HEAVY * 2;

  // A run is weighed whole, at its first character.
  if (source[offset - 1] === character && source[offset - 2] !== "\\") return 0;
  let end = offset + 1;
  while (source[end] === character && end - offset <= MAX_INLINE_WEIGHT) end++;

  if (closers.has(end)) return 0;
  const pair = matchAt(PAIR, source, offset);
  if (pair) closers.add(offset + pair.length);
  if (pair || matchAt(SINGLE, source, offset)) return LIGHT;
  return end - offset;
}

/** Skips the inline syntax of a block that has too much, and notes where in `refused`. */
function guardInline(source: string, refused: number[]): Extension {
  // Each paragraph, heading and cell has a tokenizer of its own.
  const weights = new Map<TokenizeContext, number>();
  const closers = new Set<number>();
  let lights = 0;

  const guard: Construct = {
    // The parser's own rule for backticks: stopping inside a run would let code start there.
    previous(code) {
      const inRun = code === BACKTICK && this.events.at(-1)?.[1].type !== "characterEscape";
      return !inRun || source[this.now().offset] !== "`";
    },

    tokenize(effects, ok, nok) {
      const { offset } = this.now();
      const before = weights.get(this) ?? 0;

      if (before <= MAX_INLINE_WEIGHT) {
        const added = inlineWeight(source, offset, closers);
        const isDense = added === LIGHT && ++lights > offset / CHARACTERS_PER_LIGHT;
        const weight = before + (isDense ? 1 : added);
        weights.set(this, weight);
        if (weight <= MAX_INLINE_WEIGHT) return nok;
        refused.push(offset);
      }

      return readUntil(effects, ["data"], () => false, ok);
    },
  };

  const addresses = LONG_PUNCTUATION.test(source) ? ADDRESS_STARTS : "";
  return { text: startingWith(MARKS + WORD_JOINERS + addresses, guard) };
}

/** Refuses a tree that would be far larger than its text once rendered. */
function guardGrowth(tree: Root): void {
  const sizes = new Map<string, number>();
  walk(tree, (node) => {
    if (node.type === "definition" && !sizes.has(node.identifier)) {
      sizes.set(node.identifier, endOf(node) - startOf(node));
    }
  });

  let copied = 0;
  walk(tree, (node) => {
    if (node.type === "linkReference" || node.type === "imageReference") {
      copied += sizes.get(node.identifier) ?? 0;
      if (copied > MAX_COPIED) throw new TooComplex(startOf(node));
    }

    // Short rows are padded to the header's width.
    if (node.type === "table") {
      const cells = node.children.length * (node.align?.length ?? 0);
      if (cells > 1000 + endOf(node) - startOf(node)) throw new TooComplex(startOf(node));
    }
  });
}

/** The guards for one parse of `source`: `syntax` runs while it is read, `transform` on its tree. */
export function createGuards(source: string) {
  const refused: number[] = [];

  // Setting a guard up costs as much as parsing a line, and most deltas are too short to need one.
  const long = source.length >= MAX_INLINE_WEIGHT;
  const syntax: Extension[] = [];
  if (long || MAY_NEST_DEEPLY.test(source)) syntax.push(guardBlocks(source));
  if (long || LONG_PUNCTUATION.test(source)) syntax.push(guardInline(source, refused));

  function transform(tree: Root): void {
    guardGrowth(tree);

    walk(tree, (node) => {
      if (!holdsInlineText(node)) return;
      if (!refused.some((offset) => offset >= startOf(node) && offset < endOf(node))) return;

      const start = startOf(node.children[0] ?? node);
      node.children = [literal(source.slice(start, endOf(node.children.at(-1) ?? node)))];
    });
  }

  return { syntax, transform };
}
