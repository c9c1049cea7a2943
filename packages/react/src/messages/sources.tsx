"use client";

import type { SourceItem } from "@stepfold/core";
import { maskedLine, sameMembers } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { memo } from "react";
import { safeUrl } from "../markdown/safe-url.ts";
import { useKit } from "../provider/kit.ts";
import { Clamp } from "../rows/clamp.tsx";
import { Chevron, Fold } from "../rows/fold.tsx";
import { Icon } from "../rows/icon.tsx";
import { useChoice } from "../rows/use-choice.tsx";

type Source = {
  readonly id: string;
  title?: string;
  readonly href?: string;
  readonly quotes: Set<string>;
};

/** A page that is cited five times is one source. */
function distinct(items: readonly SourceItem[]): Source[] {
  const sources = new Map<string, Source>();

  for (const { id, url, title, quote } of items) {
    const key = url ?? title ?? id;
    const source = sources.get(key) ?? { id, href: safeUrl(url ?? ""), quotes: new Set() };
    source.title ||= title || (source.href ? undefined : url);
    if (quote) source.quotes.add(quote);
    sources.set(key, source);
  }
  return [...sources.values()];
}

const hostOf = (href: string | undefined) => href && new URL(href).hostname.replace(/^www\./, "");

/** What an answer draws on, folded into one row under it. */
export const Sources = memo(
  function Sources({ items }: { items: readonly SourceItem[] }) {
    const { labels, redact } = useKit();
    const choice = useChoice(choiceKey("row", items[0]?.id), false);
    const sources = distinct(items);
    const hosts = new Set(sources.flatMap(({ href }) => hostOf(href) || []));

    const header = (
      <>
        <Icon of="globe" />
        <span className="sf-sentence">
          <span className="sf-verb">{labels.content.sources(sources.length)}</span>{" "}
          <span className="sf-result">{[...hosts].slice(0, 12).join(labels.separator)}</span>
        </span>
        <Chevron />
      </>
    );

    return (
      <Fold {...choice} className="sf" data-sf="sources" header={header}>
        <div className="sf-indent">
          <Clamp>
            <ol className="sf-sources">
              {sources.map(({ id, title, href, quotes }) => (
                <li key={id}>
                  <a href={href} target="_blank" rel="noopener noreferrer" dir="auto">
                    {maskedLine(title ?? href ?? labels.content.file, redact)}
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
      </Fold>
    );
  },
  (a, b) => sameMembers(a.items, b.items),
);
