"use client";

import type { ElementContent, Parents } from "hast";
import { createContext, useContext } from "react";

/** What a number in brackets stands for. One that has no address is only named. */
export type Cited = { readonly href: string | undefined; readonly title: string };

/** What `[1]`, `[2]` and so on stand for, in that order. */
export const Citations = createContext<readonly Cited[]>([]);

export const CITATION_TAG = "sf-citation";

const MARK = /(\[\d{1,3}(?:[,，、] ?\d{1,3}){0,19}\])/;
const NUMBER = /(\[?\d+\]?)/;
const VERBATIM = /^(?:a|code|pre|math|svg)$/;

/** Makes an element of each `[1]` or `[1, 2]` in prose. Code, links and formulas are left alone. */
export function markCitations(parent: Parents): void {
  for (let at = parent.children.length - 1; at >= 0; at--) {
    const node = parent.children[at];

    if (node?.type === "element") {
      const isVerbatim =
        VERBATIM.test(node.tagName) ||
        /katex|sf-literal/.test(String(node.properties["className"]));
      if (!isVerbatim) markCitations(node);
    } else if (node?.type === "text" && MARK.test(node.value)) {
      const pieces = node.value.split(MARK).map((value, index): ElementContent => {
        const text = { type: "text", value } as const;
        if (index % 2 === 0) return text;
        return { type: "element", tagName: CITATION_TAG, properties: {}, children: [text] };
      });
      parent.children = parent.children.toSpliced(at, 1, ...pieces);
    }
  }
}

/** It looks its sources up as it is drawn, so one that arrives later makes nothing parse again. */
export function Citation({ children: mark = "" }: { children?: string }) {
  const cited = useContext(Citations);
  const pieces = mark.split(NUMBER);
  const sourceOf = (piece: string) => cited[Number(piece.replace(/\D/g, "")) - 1];

  // `[0, 1]` or `[1, 100]` is a range, even where there is a first source.
  if (pieces.some((piece, at) => at % 2 === 1 && !sourceOf(piece))) return mark;

  return (
    <span className="sf-citation" data-sf="citation">
      {pieces.map((piece, at) =>
        at % 2 === 0 ? (
          piece
        ) : (
          <a key={at} {...sourceOf(piece)} target="_blank" rel="noopener noreferrer">
            {piece}
          </a>
        ),
      )}
    </span>
  );
}
