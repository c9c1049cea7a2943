"use client";

import type { Item } from "@stepfold/core";
import type { GistPart } from "@stepfold/core/internal";
import { memo } from "react";
import { mayChangeFiles, useChangeList } from "../changes/use-change-list.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { topicHeader, type Flag } from "../../headless/wording/topic-header.ts";

export function GistText({ parts }: { parts: readonly GistPart[] }) {
  return parts.map(({ text, style }, place) =>
    style ? (
      <bdi key={place} data-style={style} dir={style === "code" ? "ltr" : "auto"}>
        {text}
      </bdi>
    ) : (
      text
    ),
  );
}

export function Flags({ flags, follows }: { flags: readonly Flag[]; follows: boolean }) {
  const { separator } = useKit().labels;
  if (flags.length === 0) return null;

  return (
    <span className="sf-flags">
      {flags.map(({ status, text }, place) => (
        <span key={status}>
          {(place > 0 || follows) && separator}
          <span data-flag={status}>{text}</span>
        </span>
      ))}
    </span>
  );
}

type TopicSummaryProps = { items: readonly Item[]; isNamed: boolean; isOpen: boolean };

/** A topic's gist. While it is closed, also each call that needs notice. */
export const TopicSummary = memo(function TopicSummary(props: TopicSummaryProps) {
  const { items, isNamed, isOpen } = props;
  const kit = useKit();
  const { gist, flags, reason } = topicHeader(kit, items, isNamed, isOpen);

  // Next to "1 failed" or a running call, a count of changed lines would seem to be that call's.
  const isCounted =
    !isOpen && flags.length === 0 && items.some((item) => mayChangeFiles(item, kit));
  const TopicCounts = useChangeList(isCounted)?.TopicCounts;

  return (
    <>
      {gist.length > 0 && (
        <span className="sf-gist" data-sf="topic-gist">
          <GistText parts={gist} />
        </span>
      )}
      {TopicCounts && (
        <>
          {" "}
          <TopicCounts items={items} />
        </>
      )}
      <Flags flags={flags} follows={gist.length > 0} />
      {reason && (
        <>
          {" "}
          <bdi className="sf-result sf-why">{reason}</bdi>
        </>
      )}
    </>
  );
});
