"use client";

import type { SourceItem } from "@stepfold/core";
import { sameMembers } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { memo } from "react";
import { safeUrl } from "../../markdown/safe-url.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { hostOf, keyOf } from "./source-names.ts";

const useList = onDemand(() => import("./source-list.tsx"));

/** What an answer draws on, folded into one row under it. */
export const Sources = memo(
  function Sources({ items }: { items: readonly SourceItem[] }) {
    const { labels } = useKit();
    const choice = useChoice(choiceKey("row", items[0]?.id), false);
    const SourceList = useList(true)?.SourceList;
    const sources = new Set(items.map(keyOf));
    const hosts = new Set(items.flatMap(({ url = "" }) => hostOf(safeUrl(url)) || []));

    const header = (
      <>
        <Icon of="globe" />
        <span className="sf-sentence">
          <span className="sf-verb">{labels.content.sources(sources.size)}</span>{" "}
          <span className="sf-result">{[...hosts].slice(0, 12).join(labels.separator)}</span>
        </span>
        <Chevron />
      </>
    );

    return (
      <Fold {...choice} className="sf" data-sf="sources" header={header}>
        {SourceList && <SourceList items={items} />}
      </Fold>
    );
  },
  (a, b) => sameMembers(a.items, b.items),
);
