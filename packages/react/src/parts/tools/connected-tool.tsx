"use client";

import { unmasked, type Block, type ToolItem } from "@stepfold/core";
import { choiceKey } from "@stepfold/store/internal";
import { createContext, memo, useContext, type ReactNode } from "react";
import { useRowChoice } from "../../headless/open-state/use-open-state.ts";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { LinksContext } from "../../headless/provider/scope.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { Inside } from "../../headless/open-state/use-choice.tsx";
import { slot } from "../../headless/slots/slot.tsx";
import { useLinkedCall } from "../../headless/wording/use-tool-wording.ts";
import { PlainCall } from "./tool-details.tsx";
import { ToolRow } from "./tool-row.tsx";

/** Draws a subagent's steps. They hold rows in their turn, so the turn hands this down. */
export const NestedContext = createContext<
  (blocks: readonly Block[], active: boolean) => ReactNode
>(() => null);

function PlainRow({ call }: PartProps["ToolRow"]) {
  return (
    <div className="sf" data-sf="tool" data-status={call.status}>
      <PlainCall call={unmasked(call)} />
    </div>
  );
}

const Slot = slot("ToolRow", ToolRow, { retryOn: "call", Fallback: PlainRow });

/** A row in a turn: its open state is the store's, and it knows its approval and its subagent. */
export const ConnectedTool = memo(function ConnectedTool({ item }: { item: ToolItem }) {
  const drawNested = useContext(NestedContext);
  const children = useContext(LinksContext).get(item.id)?.children;
  const choice = useRowChoice(item);
  const call = useLinkedCall(item);

  const nested = !!children?.length && (
    <Inside part={choiceKey("row", item.id)}>
      {drawNested(children, item.status !== "succeeded")}
    </Inside>
  );

  return (
    <Boundary subject={item} fallback={() => <PlainRow call={item} />}>
      <Slot {...choice} call={call}>
        {nested}
      </Slot>
    </Boundary>
  );
});
