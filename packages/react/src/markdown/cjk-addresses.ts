import type { Extension } from "micromark-util-types";
import { matchAt, readUntil, startingWith } from "./tokens.ts";

// GFM's own tokens, which it turns into links but does not declare.
declare module "micromark-util-types" {
  interface TokenTypeMap {
    literalAutolink: "literalAutolink";
    literalAutolinkHttp: "literalAutolinkHttp";
    literalAutolinkWww: "literalAutolinkWww";
  }
}

const PUNCTUATION = "、。〈-】〔-〟！-／：-＠［-｀｛-･“”…—";
const PART = `[^\\s<()[\\]\`${PUNCTUATION}]`;
/** Brackets belong to an address only in pairs, and marks such as `**` at its end do not. */
const ADDRESS = new RegExp(
  `(?<![a-z])(?:https?://|www\\.)\\w(?:${PART}|\\(${PART}*\\)){1,999}?(?=[!"')*,.:;?_~]{0,9}[${PUNCTUATION}])`,
  "iy",
);

/** GFM ends a bare address at a space. Chinese and Japanese have none, so their punctuation ends it. */
export function cjkAddresses(source: string): Extension {
  return {
    text: startingWith("hHwW", {
      tokenize(effects, ok, nok) {
        const { offset } = this.now();
        const address = matchAt(ADDRESS, source, offset);
        if (!address) return nok;

        const kind = /^w/i.test(address) ? "literalAutolinkWww" : "literalAutolinkHttp";
        const isOver = () => this.now().offset >= offset + address.length;
        return readUntil(effects, ["literalAutolink", kind], isOver, ok);
      },
    }),
  };
}
