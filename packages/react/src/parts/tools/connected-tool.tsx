"use client";

import { unmasked, type Block, type ToolItem } from "@stepfold/core";
import { mayHaveRun, methodOf } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { createContext, memo, useContext, useMemo, type ReactNode } from "react";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { LinksContext, useScope } from "../../headless/provider/scope.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { Inside, useChoice } from "../../headless/open-state/use-choice.tsx";
import { slot } from "../../headless/slots/slot.tsx";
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
  const { defaultOpen } = useKit();
  const { turnStatus } = useScope();
  const drawNested = useContext(NestedContext);
  const { approval, children } = useContext(LinksContext).get(item.id) ?? {};

  const key = choiceKey("row", item.id);
  const choice = useChoice(key, defaultOpen({ part: "tool", item, turnStatus }));

  const call = useMemo(
    () =>
      approval
        ? {
            ...item,
            risk: item.risk ?? approval.risk,
            approvalMethod: methodOf(item, approval),
            mayHaveRun: mayHaveRun(item, approval),
            isUnrun: approval.status === "cancelled",
          }
        : item,
    [item, approval],
  );
  const nested = !!children?.length && (
    <Inside part={key}>{drawNested(children, item.status !== "succeeded")}</Inside>
  );

  return (
    <Boundary subject={item} fallback={() => <PlainRow call={item} />}>
      <Slot {...choice} call={call}>
        {nested}
      </Slot>
    </Boundary>
  );
});
