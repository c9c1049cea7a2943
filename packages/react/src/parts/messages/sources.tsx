"use client";

import type { SourceItem } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { forwardRef, memo } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { safeUrl } from "../../markdown/safe-url.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { contentLabels } from "../../headless/labels/content-labels.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { hostOf, keyOf } from "./source-names.ts";

const useList = onDemand(() => import("./source-list.tsx"));

const SourcesRow = forwardRef<HTMLDivElement, PartProps["Sources"]>(function SourcesRow(
  { items, className, ...props },
  ref,
) {
  const { separator } = useKit().labels;
  const labels = usePartLabels("content", contentLabels);
  const SourceList = useList(true)?.SourceList;
  const sources = new Set(items.map(keyOf));
  const hosts = new Set(items.flatMap(({ url = "" }) => hostOf(safeUrl(url)) || []));

  const header = (
    <>
      <Icon of="globe" />
      <span className="sf-sentence">
        <span className="sf-verb">{labels.sources(sources.size)}</span>{" "}
        <span className="sf-result">{[...hosts].slice(0, 12).join(separator)}</span>
      </span>
      <Chevron />
    </>
  );

  return (
    <Fold {...props} ref={ref} className={classes("", className)} data-sf="sources" header={header}>
      {SourceList && <SourceList items={items} />}
    </Fold>
  );
});

const Slot = slot("Sources", SourcesRow, { retryOn: "items" });

/** What an answer draws on, folded into one row under it. */
export const Sources = memo(
  function Sources({ items }: { items: readonly SourceItem[] }) {
    return <Slot {...useChoice(choiceKey("row", items[0]?.id), false)} items={items} />;
  },
  (a, b) => sameMembers(a.items, b.items),
);
