import { withVisibleControls } from "../display/invisible.ts";
import { maskedHead, type Masking } from "../display/masked-text.ts";
import { shortened } from "./short-target.ts";

const HEAD_LENGTH = 600;
const POINT_LENGTH = 140;

/** A sentence shorter than this, such as "Perfect!", says nothing if another follows. */
const MIN_BYTES = 16;

const CODE_BLOCK = /```[^]*?(?:```|$)/g;
const TITLE = /^\s*(?:\*\*[^*\n]+\*\*(?=[ \t]*(?:[\r\n]|$)|\p{Lu})|#{1,6}[ \t].*)/u;
const MARKS = /^[ \t]*(?:#{1,6}|[-*+>]|\d+[.)])[ \t]+|\*\*|~~|`|!?\[([^[\]\n]*)\]\([^()\s]*\)/gm;
const SENTENCE = /(?:[^\n.!?。！？؟]|[.!?](?!\s|$)|(?<=\b\p{L}\.\p{L})\.)+[!?！？؟]?/gu;

/** The first sentence of some reasoning that says something, as plain, masked text. */
export function pointOf(reasoning: string, masking: Masking, skipsTitle: boolean): string {
  const head = maskedHead(reasoning, HEAD_LENGTH, masking).text.replace(CODE_BLOCK, "\n");
  const body = (skipsTitle ? head.replace(TITLE, "") : head).replace(MARKS, "$1");

  const sentences = (body.match(SENTENCE) ?? [])
    .map((sentence) => sentence.replace(/\s+/g, " ").replace(/^ |[ :：]+$/g, ""))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
  // A character beyond Latin counts thrice, as its bytes do: a few of them make a sentence.
  const point =
    sentences.find((sentence) => sentence.replace(/[^ -\u07ff]/g, "...").length >= MIN_BYTES) ??
    sentences[0];

  return withVisibleControls(shortened(point ?? "", POINT_LENGTH));
}
