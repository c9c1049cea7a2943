"use client";

import type { CustomItem } from "@stepfold/core";
import { maskedLine } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { memo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useMasked } from "../../headless/provider/use-masked.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { DataBlock } from "../primitives/data-block.tsx";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";

function DataRow({ item }: { item: CustomItem }) {
  const { labels, redact } = useKit();
  const choice = useChoice(choiceKey("row", item.id), false);

  const header = (
    <>
      <Icon of="info" />
      <span className="sf-sentence">
        <bdi>{maskedLine(item.name, redact) || labels.content.unknown}</bdi>
      </span>
      <Chevron />
    </>
  );

  return (
    <Fold {...choice} className="sf" data-sf="custom" header={header}>
      <div className="sf-indent sf-details">
        <DataBlock value={item.data ?? null} />
      </div>
    </Fold>
  );
}

/** The host's own data, or an item that could not be read. */
export const Custom = memo(function Custom({ item }: { item: CustomItem }) {
  const Renderer = useKit().components.Custom ?? DataRow;
  const shown = useMasked(item, Renderer !== DataRow);

  return (
    <Boundary subject={item} fallback={() => <DataRow item={item} />}>
      <Renderer item={shown} />
    </Boundary>
  );
});
