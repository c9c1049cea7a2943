/*
 * Models write TeX between `\(` and `\)`, `\[` and `\]`, or `$$`. Read as Markdown it would lose its
 * backslashes, stars and `=` lines. So a formula is read whole: as math where the host has added
 * remark-math, and otherwise as its source.
 */
import type { Element } from "hast";
import type { Nodes } from "mdast";
import type { Handle, Extension as TreeExtension } from "mdast-util-from-markdown";
import { setextUnderline } from "micromark-core-commonmark";
import type { Construct, Effects, Extension, State } from "micromark-util-types";
import type {} from "remark-math";
import { literal } from "./syntax-tree.ts";
import { endsLine, matchAt, readUntil } from "./tokens.ts";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    formulaBlock: "formulaBlock";
    formulaInline: "formulaInline";
    formulaText: "formulaText";
  }
}

/** Plain words between `\[` and `\]`, as in `\[1\]`, are in escaped brackets and are no formula. */
const INLINE =
  /\\\((?:(?!\\\()[^`]){1,999}?\\\)|\\\[(?!\w[\w ,.]*\\])(?:(?!\\\[)[^`]){1,999}?\\]|\$\$[^`$]{1,999}\$\$/y;
/** A line that is one formula, or opens one and leaves it open. `\[a] b` only escapes a bracket. */
const BLOCK = /(?:\\\[(?!\w[\w ,.]*\\?])(?:(?!\\]).)*(?:\\] *)?|\$\$[^$\n]*)$/my;
/**
 * Between single dollar signs, as Pandoc has it: `$x$`, but neither `$12 and $30` nor `$A/$B`. Nor
 * `$10-$`, which is how a range of prices looks while it streams.
 */
const DOLLARS = /\$(?:\$|(?!\s|[\d.,]+[kKM]?[-–/]\$)[^$`\n]{1,999}(?<!\s)\$(?![\dA-Z{]))/y;
const BLANK_LINE = /\n[ \t>]*$/my;

/** Whether inline text ends inside a formula. */
export function endsInFormula(text: string): boolean {
  const marks = text.replace(/`[^`]*`|\\\\/g, "").match(/\\[()[\]]|\$\$/g) ?? [];
  const dollars = marks.filter((mark) => mark === "$$").length;
  return dollars % 2 === 1 || /[([]/.test(marks.at(-1) ?? "");
}

/** Reads a line ending, unless the line after it has left the quote or item. */
const nextLine: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    return (code) => {
      if (code === null) return nok(code);
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return (next) => (this.parser.lazy[this.now().line] ? nok : ok)(next);
    };
  },
};

/** Reads line after line, for as long as `goesOn` says at the end of one. */
function readLines(effects: Effects, goesOn: () => boolean, stop: () => boolean, end: State) {
  const line: State = (code) =>
    endsLine(code) ? after(code) : readUntil(effects, ["formulaText"], stop, after)(code);
  const after: State = (code) => (goesOn() ? effects.attempt(nextLine, line, end) : end)(code);
  return line;
}

export function formulaSyntax(source: string, hasMath: boolean): Extension {
  const block: Construct = {
    concrete: true,
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      const first = matchAt(BLOCK, source, start).trimEnd();
      if (!first) return nok;
      if (this.interrupt) return ok;

      const closer = first[0] === "$" ? "$$" : "\\]";
      let from = start + 2;
      const goesOn = () => {
        const { offset } = this.now();
        const closed = source.slice(from, offset).includes(closer);
        from = offset;
        // Only an opener that has a line to itself is sure enough to last through a blank line.
        return !closed && (first.length === 2 || !matchAt(BLANK_LINE, source, offset));
      };

      effects.enter("formulaBlock");
      return readLines(
        effects,
        goesOn,
        () => false,
        (code) => {
          effects.exit("formulaBlock");
          return ok(code);
        },
      );
    },
  };

  const inline: Construct = {
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      const end = start + matchAt(INLINE, source, start).length;
      const isOver = () => this.now().offset >= end;
      if (isOver()) return nok;

      effects.enter("formulaInline");
      return readLines(
        effects,
        () => !isOver(),
        isOver,
        (code) => {
          effects.exit("formulaInline");
          return (isOver() ? ok : nok)(code);
        },
      );
    },
  };

  /** Takes a dollar sign as text before remark-math can open a formula with it. */
  const price: Construct = {
    // As in remark-math: nothing starts inside a run of dollar signs.
    previous: (code) => code !== 36,
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      if (matchAt(DOLLARS, source, start)) return nok;
      return readUntil(effects, ["data"], () => true, ok);
    },
  };

  /** A formula that opens in the middle of a line may have a line that is only `=`. */
  const underline: Construct = {
    ...setextUnderline,
    name: "underline",
    tokenize(effects, ok, nok) {
      const paragraph = this.events.findLast(([, { type }]) => type === "content")?.[1];
      const text = source.slice(paragraph?.start.offset, this.now().offset);
      return endsInFormula(text) ? nok : setextUnderline.tokenize.call(this, effects, ok, nok);
    },
  };

  return {
    disable: { null: ["setextUnderline"] },
    flow: { 45: underline, 61: underline, 36: block, 92: block },
    text: { 36: hasMath ? price : inline, 92: inline },
  };
}

/** The element that rehype-katex and rehype-mathjax look for. */
const mathCode = (value: string): Element => ({
  type: "element",
  tagName: "code",
  properties: { className: ["language-math"] },
  children: [{ type: "text", value }],
});

function inlineMath(value: string): Nodes {
  const { tagName: hName, properties: hProperties, children: hChildren } = mathCode(value);
  return { type: "inlineMath", value, data: { hName, hProperties, hChildren } };
}

function displayMath(source: string): Nodes | undefined {
  const [, tex, punctuation] = /^..([^]*)(?:\\]|\$\$)([.,]?)$/.exec(source) ?? [];
  if (tex === undefined) return undefined;

  const value = (tex + punctuation).trim();
  return { type: "math", value, data: { hName: "pre", hChildren: [mathCode(value)] } };
}

/** Makes the nodes that remark-math makes, or else text. A formula that is still open is text too. */
export function formulaTree(hasMath: boolean): TreeExtension {
  return {
    enter: {
      formulaInline(token) {
        const value = this.sliceSerialize(token);
        this.enter(hasMath ? inlineMath(value.slice(2, -2)) : { type: "text", value }, token);
        this.buffer();
      },

      formulaBlock(token) {
        const value = this.sliceSerialize(token).trimEnd();
        const math = hasMath ? displayMath(value) : undefined;
        this.enter(math ?? { type: "paragraph", children: [literal(value)] }, token);
        this.buffer();
      },
    },

    exit: { formulaInline: close, formulaBlock: close },
  };
}

const close: Handle = function (token) {
  this.resume();
  this.exit(token);
};
