"use client";

import type { CustomItem } from "@stepfold/core";
import { isUnreadable, maskedLine } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { contentLabels } from "../../headless/labels/content-labels.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { DataBlock } from "../primitives/data-block.tsx";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";

/** Raw data means nothing to a host's customers. An item that could not be read is a loss, and is told. */
function showsAsData(item: CustomItem, { showData, debug }: Kit): boolean {
  return (showData ?? !!debug) || isUnreadable(item);
}

export function mayBeDrawn(item: CustomItem, kit: Kit): boolean {
  return showsAsData(item, kit) || kit.slots.some((table) => table.Custom);
}

function DataRow({ item }: { item: CustomItem }) {
  const { redact } = useKit();
  const labels = usePartLabels("content", contentLabels);
  const choice = useChoice(choiceKey("row", item.id), false);

  const header = (
    <>
      <Icon of="info" />
      <span className="sf-sentence">
        <bdi>{maskedLine(item.name, redact) || labels.unknown}</bdi>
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

function DataIfWanted({ item }: { item: CustomItem }) {
  return showsAsData(item, useKit()) ? <DataRow item={item} /> : null;
}

/** The host's own data, or an item that could not be read. */
export const Custom = slot("Custom", DataIfWanted, { retryOn: "item", Fallback: DataRow });
