"use client";

import { MARGIN, maskedLine } from "@stepfold/core/internal";
import { Fragment, useMemo, useState, type ReactNode } from "react";
import { safeUrl } from "../../../markdown/safe-url.ts";
import { useKit } from "../../../headless/provider/kit.ts";
import { Clamp } from "../../primitives/clamp.tsx";
import { gutterFor } from "../diff/diff-view.tsx";
import { maskPieces } from "../pieces/mask-pieces.ts";
import { More } from "../pieces/more.tsx";
import type { Match, Page } from "./search-results.ts";
import { useViewLabels } from "../pieces/use-view-labels.ts";

type ResultsProps<Result> = {
  results: readonly Result[];
  step: number;
  children: (shown: readonly Result[]) => ReactNode;
};

function Results<Result>({ results, step, children }: ResultsProps<Result>) {
  const labels = useViewLabels();
  const [limit, setLimit] = useState(step);
  const shown = useMemo(() => results.slice(0, limit), [results, limit]);

  return (
    <>
      <Clamp>{children(shown)}</Clamp>
      {results.length > limit && (
        <More
          text={labels.moreResults(results.length - limit)}
          onClick={() => setLimit(limit + step)}
        />
      )}
    </>
  );
}

function PageResult({ url, title, snippet }: Page) {
  const { redact } = useKit();
  const address = maskedLine(url, redact);
  // A link would carry the secret that its text hides.
  const href = address === url ? safeUrl(url) : undefined;
  const host = href && new URL(href).hostname.replace(/^www\./, "");

  return (
    <li>
      <a href={href} {...(href && { target: "_blank", rel: "noopener noreferrer" })}>
        <bdi>{title ? maskedLine(title, redact) : address}</bdi>
      </a>{" "}
      {title && <bdi className="sf-note">{host || address}</bdi>}
      {snippet && (
        <p className="sf-note" dir="auto">
          {maskedLine(snippet, redact)}
        </p>
      )}
    </li>
  );
}

/** What a search of the web found. */
export function PagesView({ pages }: { pages: readonly Page[] }) {
  return (
    <Results results={pages} step={20}>
      {(shown) => (
        <ol className="sf-sources" data-sf="search-results">
          {shown.map((page, at) => (
            <PageResult key={at} {...page} />
          ))}
        </ol>
      )}
    </Results>
  );
}

function MatchLines({ matches }: { matches: readonly Match[] }) {
  const { redact } = useKit();
  const texts = maskPieces(
    matches.map(({ text }) => text.slice(0, MARGIN)),
    "\n",
    redact,
  );

  return (
    <div className="sf-code sf-lines" data-sf="search-results" dir="ltr">
      <div style={gutterFor(matches)}>
        {matches.map(({ path, number }, at) => (
          <Fragment key={at}>
            {path !== matches[at - 1]?.path && (
              <p data-path>
                <b>{maskedLine(path, redact)}</b>
              </p>
            )}
            <span data-line={number ?? ""}>
              <span>{maskedLine(texts[at] ?? "", false)}</span>
            </span>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

/** What a search of files found, under the name of each file. */
export function MatchesView({ matches }: { matches: readonly Match[] }) {
  return (
    <Results results={matches} step={50}>
      {(shown) => <MatchLines matches={shown} />}
    </Results>
  );
}
