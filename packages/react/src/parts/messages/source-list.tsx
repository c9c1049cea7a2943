"use client";

import type { SourceItem } from "@stepfold/core";
import { maskedLine } from "@stepfold/core/internal";
import { safeUrl } from "../../markdown/safe-url.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { contentLabels } from "../../headless/labels/content-labels.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { hostOf, keyOf } from "./source-names.ts";

type Source = {
  readonly id: string;
  title?: string;
  readonly href?: string;
  readonly quotes: Set<string>;
};

export function distinct(items: readonly SourceItem[]): Source[] {
  const sources = new Map<string, Source>();

  for (const item of items) {
    const { id, url, title, quote } = item;
    const key = keyOf(item);
    const source = sources.get(key) ?? { id, href: safeUrl(url ?? ""), quotes: new Set() };
    source.title ||= title || (source.href ? undefined : url);
    if (quote) source.quotes.add(quote);
    sources.set(key, source);
  }
  return [...sources.values()];
}

/** Each source as a link, with the passages that were cited from it. */
export function SourceList({ items }: { items: readonly SourceItem[] }) {
  const { redact } = useKit();
  const labels = usePartLabels("content", contentLabels);
  const sources = distinct(items);

  return (
    <div className="sf-indent">
      <Clamp>
        <ol className="sf-sources">
          {sources.map(({ id, title, href, quotes }) => (
            <li key={id}>
              <a href={href} target="_blank" rel="noopener noreferrer" dir="auto">
                {maskedLine(title ?? href ?? labels.file, redact)}
              </a>{" "}
              <span className="sf-note">{title && hostOf(href)}</span>
              {[...quotes].map((quote) => (
                <q key={quote} className="sf-note" dir="auto">
                  {maskedLine(quote, redact)}
                </q>
              ))}
            </li>
          ))}
        </ol>
      </Clamp>
    </div>
  );
}
