"use client";

import type { Block, ToolItem } from "@stepfold/core";
import { mayHaveRun, methodOf } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";
import { createContext, memo, useContext, useMemo, type ReactNode } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { LinksContext, useScope } from "../../headless/provider/scope.ts";
import { useMasked } from "../../headless/provider/use-masked.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { Inside, useChoice } from "../../headless/open-state/use-choice.tsx";
import { PlainCall } from "./tool-details.tsx";
import { ToolRow } from "./tool-row.tsx";

/** Draws a subagent's steps. They hold rows in their turn, so the turn hands this down. */
export const NestedContext = createContext<
  (blocks: readonly Block[], active: boolean) => ReactNode
>(() => null);

/** A row in a turn: its open state is the store's, and it knows its approval and its subagent. */
export const ConnectedTool = memo(function ConnectedTool({ item }: { item: ToolItem }) {
  const { components, defaultOpen } = useKit();
  const { turnStatus } = useScope();
  const drawNested = useContext(NestedContext);
  const { approval, children } = useContext(LinksContext).get(item.id) ?? {};

  const key = choiceKey("row", item.id);
  const { ref, ...choice } = useChoice(key, defaultOpen({ part: "tool", item, turnStatus }));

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
  const shown = useMasked(call, !!components.ToolRow);
  const nested = !!children?.length && (
    <Inside part={key}>{drawNested(children, item.status !== "succeeded")}</Inside>
  );

  const fallback = () => (
    <div className="sf" data-sf="tool" data-status={item.status}>
      <PlainCall call={item} />
    </div>
  );

  return (
    <Boundary subject={item} fallback={fallback}>
      {components.ToolRow ? (
        <components.ToolRow {...choice} call={shown}>
          {nested}
        </components.ToolRow>
      ) : (
        <ToolRow {...choice} ref={ref} call={call}>
          {nested}
        </ToolRow>
      )}
    </Boundary>
  );
});
