import { attention } from "micromark-core-commonmark";
import type { Code, Construct, Extension } from "micromark-util-types";

/**
 * Scripts that put no space beside a word, and their punctuation, as UTF-16 units. Of a pair that
 * comes before, the parser shows only the second half, so any such pair counts.
 */
const CJK =
  /[\u1100-\u11ff\u2e80-\u2fff\u3001-\ua4cf\uac00-\ud7ff\ud840-\ud8bf\uf900-\ufaff\udc00-\udfff\ufe10-\ufe6f\uff01-\uffee]/;

/** The parser gives tabs and line endings negative codes. */
const characterOf = (code: Code) => (code === null || code < 0 ? " " : String.fromCharCode(code));

const emphasis: Construct = {
  ...attention,

  tokenize(effects, ok, nok) {
    const before = characterOf(this.previous);

    const relax = (code: Code) => {
      const after = characterOf(code);
      const token = this.events.at(-1)?.[1];
      if (token && CJK.test(before + after)) {
        token._open = /\S/.test(after);
        token._close = /\S/.test(before);
      }
      return ok(code);
    };
    return attention.tokenize.call(this, effects, relax, nok);
  },
};

/**
 * CommonMark wants a space or punctuation outside `**结果：**`, which Chinese, Japanese and Korean
 * never have. Beside their characters, a `*` counts wherever no space follows or precedes it.
 * remark-cjk-friendly does the same for 5 kB more, and the tests compare the two.
 */
export const CJK_EMPHASIS: Extension = { text: { 42: emphasis } };
