import type { Root } from "mdast";
import { endOf, holdsInlineText, isLiteral, lastLeaf, lineStart, startOf } from "./syntax-tree.ts";

/** A last line that could still become a rule, an underline, a fence, an item or plain text. */
const UNDECIDED_LINE = /^[ \t>]{0,40}(?:[-=*+_#`~|][-=*+_#`~ ]{0,20}|\d{1,9}[.)])$/;
const HALF_A_FENCE = /^[ \t>]{0,40}(?:``?|~~?)$/;
/** A header row whose delimiter row has yet to arrive in full. */
const TABLE_HEAD = /(?:^|\n)\|[^\n]*(?:\n[-|: \t>]*)?$/;
const MAX_TABLE_HEAD = 1000;

/** The marker of an item or heading, or the finished cells of a row. */
const BEFORE_INLINE = /^(?:\|(?:.*\|)? *| *(?:[-*+]|\d+[.)]|#+) +)/;
const MAX_GUESS = 2000;

/** A formula is one token, so that its stars and brackets open nothing. */
const TOKEN =
  /\\\([^`\n]{0,200}?(?:\\\)|$)|\\\[[^`\n]{0,200}?\\]|\$\$[^`$]{0,200}(?:\$\$|$)|<(?:br? ?\/?)?$|\\[^]?|`+|\*+|_+|~~+|!?\[|\]\(?|https?:\/\/[^\s*)\]`]*/g;
/** Half of an escape, of a `<br>` or of an inline formula. */
const HELD_BACK = /^(?:\\$|<|\\\((?!.*\\\)$))/;
const WORD = /[a-z\d]/i;
const LETTER = /[\p{L}\p{N}]/u;

type Opener = { mark: string; at: number };

function opens(mark: string, before: string, after: string): boolean {
  // `w*h`, `2**8`, `snake_case` and `*.ts` are likelier to be meant as they are written.
  if ((mark[0] === "_" ? LETTER : WORD).test(before)) return false;
  return after === "" || (mark.length > 1 ? /\S/ : LETTER).test(after);
}

/** Closes the emphasis and code that are open at the end of inline text, and hides half a link. */
function closeInline(text: string): string {
  const emphasis: Opener[] = [];
  let bracket: Opener | undefined;
  let code: Opener | undefined;

  /** The text with an unfinished link reduced to its label. */
  function labelOnly({ mark, at }: Opener, end: number) {
    const label = text.slice(at + mark.length, end);
    const isMarker = label.startsWith("^") || (at === 0 && /^[ x]$/i.test(label));
    return closeInline(text.slice(0, at) + (isMarker ? "" : label));
  }

  let skipTo = 0;
  for (const { 0: mark, index: at } of text.matchAll(TOKEN)) {
    const end = at + mark.length;
    const before = text.charAt(at - 1);
    if (at < skipTo) continue;

    if (end === text.length && HELD_BACK.test(mark)) return closeInline(text.slice(0, at));

    if (mark[0] === "`") {
      const closer = new RegExp(`(?<!\`)${mark}(?!\`)`).exec(text.slice(end));
      if (!closer) {
        code = { mark, at };
        break;
      }
      skipTo = end + closer.index + mark.length;
    } else if (mark.endsWith("[")) {
      if (!WORD.test(before)) bracket = { mark, at };
    } else if (mark[0] === "]") {
      skipTo = mark === "](" ? text.indexOf(")", end) : end;
      if (bracket && (skipTo < 0 || (mark === "]" && end === text.length))) {
        return labelOnly(bracket, at);
      }
      bracket = undefined;
    } else if (/[*_~]/.test(mark.charAt(0))) {
      const last = emphasis.at(-1);
      if (last && last.mark[0] === mark[0] && /\S/.test(before)) {
        let left = mark.length;
        for (let top = emphasis.at(-1); top && top.mark[0] === mark[0] && left > 0;) {
          const used = Math.min(left, top.mark.length);
          left -= used;
          top.mark = top.mark.slice(used);
          if (!top.mark) emphasis.pop();
          top = emphasis.at(-1);
        }
      } else if (opens(mark, before, text.charAt(end))) {
        if (end === text.length) return closeInline(text.slice(0, at));
        emphasis.push({ mark, at });
      }
    }
  }

  if (bracket) return labelOnly(bracket, text.length);

  let closed = emphasis.length > 0 ? text.trimEnd() : text;
  if (code) {
    const body = text.slice(code.at + code.mark.length).replace(/`{1,9}$/, "");
    if (!body.trim()) return closeInline(text.slice(0, code.at));
    closed = text.slice(0, code.at) + code.mark + body.trimEnd() + code.mark;
  }
  return emphasis.reduceRight((result, { mark }) => result + mark, closed);
}

function parseRepaired(source: string, parse: (source: string) => Root): Root {
  const lastLine = lineStart(source, source.length);

  // Usually the text to repair starts on the last line, and guessing so saves a parse.
  const guess = lastLine + (BEFORE_INLINE.exec(source.slice(lastLine))?.[0].length ?? 0);
  const guessed = source.length - guess < MAX_GUESS && !/^(?:```|~~~)/.test(source);
  const attempt = guessed ? source.slice(0, guess) + closeInline(source.slice(guess)) : source;

  let tree = parse(attempt);
  let leaf = lastLeaf(tree);
  if (attempt !== source) {
    const first = holdsInlineText(leaf) ? leaf.children[0] : undefined;
    if (first?.position && startOf(first) === guess) return tree;

    tree = parse(source);
    leaf = lastLeaf(tree);
  }

  const inCode = leaf.type === "code" && startOf(leaf) < lastLine;
  if ((inCode ? HALF_A_FENCE : UNDECIDED_LINE).test(source.slice(lastLine))) {
    source = source.slice(0, lastLine);
    tree = parse(source);
    leaf = lastLeaf(tree);
  }

  // What a guard refused, and a formula's source, have no position and stay as they are.
  if (!holdsInlineText(leaf) || isLiteral(leaf.children[0])) return tree;

  // A blank line ends a paragraph for good; the end of its line ends a heading or a cell.
  const finished = leaf.type === "paragraph" ? /\n[^]*\n/ : /\n/;
  if (finished.test(source.slice(endOf(leaf)))) return tree;

  const start = startOf(leaf);
  const text = source.slice(start);
  const head = leaf.type === "paragraph" && text.length < MAX_TABLE_HEAD && TABLE_HEAD.exec(text);
  const repaired = head ? text.slice(0, head.index) : closeInline(text);
  return repaired === text ? tree : parse(source.slice(0, start) + repaired);
}

/** Parses text that is still arriving, so that syntax which is half written does not show. */
export function parseLiveEnd(source: string, parse: (source: string) => Root): Root {
  const tree = parseRepaired(source, parse);
  const last = lastLeaf(tree);
  // A host that draws a fence is told that its code may be incomplete.
  if (last.type === "code") last.data = { hProperties: { dataStreaming: true } };
  return tree;
}
