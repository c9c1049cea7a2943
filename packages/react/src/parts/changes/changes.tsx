"use client";

import type { Item, Turn } from "@stepfold/core";
import { changeWords, checkTurn, isLive } from "@stepfold/core/internal";
import { createViewStore } from "@stepfold/store/internal";
import { forwardRef, useDeferredValue, useMemo, useState } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { ScopeContext, type Scope } from "../../headless/provider/scope.ts";
import { TurnsMasking } from "../../headless/provider/session-masking.tsx";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import type { DivProps, OpenProps } from "../../headless/props/part-props.ts";
import { classes } from "../primitives/fold.tsx";
import { withRowKeys } from "../primitives/row-keys.ts";
import { mayChangeFiles, useChangeList } from "./use-change-list.ts";

/** While the list loads, its plain form shows no more names than the list will. */
const FIRST_NAMES = 3;

type ListProps = DivProps & OpenProps & { items: readonly Item[]; isFold?: boolean };

/** The list once its code has loaded. Until then, or if it cannot, the paths that the calls name. */
const LazyList = forwardRef<HTMLDivElement, ListProps>(function LazyList(props, ref) {
  const {
    items,
    isFold,
    open: _open,
    defaultOpen: _default,
    onOpenChange: _change,
    ...rest
  } = props;
  const kit = useKit();
  const words = usePartLabels("changes", changeWords);
  const calls = useMemo(() => items.filter((item) => mayChangeFiles(item, kit)), [items, kit]);
  const loaded = useChangeList(calls.length > 0);

  function plain() {
    const tools = calls.map(kit.describe).filter(({ targetStyle }) => targetStyle === "path");
    const paths = [...new Set(tools.map(({ target }) => target))];
    const shown = loaded === undefined ? paths.slice(0, isFold ? 0 : FIRST_NAMES) : paths;
    if (paths.length === 0) return null;

    return (
      <div {...rest} ref={ref} className={classes("sf-changes", rest.className)} data-sf="changes">
        <div className="sf-row sf-name">{words.uncounted}</div>
        {shown.map((path) => (
          <div key={path} className="sf-row sf-change">
            <span className="sf-sentence">
              <span className="sf-target" data-style="path">
                <bdi dir="ltr">{path}</bdi>
              </span>
            </span>
          </div>
        ))}
        {!isFold && shown.length < paths.length && <div className="sf-row sf-change">…</div>}
      </div>
    );
  }

  if (!loaded) return plain();
  return (
    <Boundary subject={calls} fallback={plain}>
      <loaded.ChangeList {...props} ref={ref} items={calls} />
    </Boundary>
  );
});

/** Under a turn that is over, however it ended: its edits were made either way. */
export function TurnChanges({ turn }: { turn: Turn }) {
  return isLive(turn.status) ? null : <LazyList items={turn.items} />;
}

/** The props of `Changes`. */
export type ChangesProps = Omit<DivProps, "children"> &
  OpenProps & {
    /** The turns whose edits are listed, oldest first. */
    turns: readonly Turn[];
  };

/** The files that a whole session changed, under one line. It draws nothing where there are none. */
export const Changes = forwardRef<HTMLDivElement, ChangesProps>(function Changes(
  { turns, onKeyDown, ...props },
  ref,
) {
  const settled = useDeferredValue(turns);
  const items = useMemo(
    () => settled.flatMap((turn) => checkTurn(turn).turn?.items ?? []),
    [settled],
  );

  // Closing the list unmounts its rows. Which of them were open is kept in a store of its own.
  const [scope] = useState<Scope>(() => ({
    store: createViewStore(),
    sessionId: "",
    turnId: "",
    turnStatus: "unknown",
  }));

  return (
    <ScopeContext.Provider value={scope}>
      <TurnsMasking turns={settled}>
        <LazyList {...props} ref={ref} items={items} onKeyDown={withRowKeys(onKeyDown)} isFold />
      </TurnsMasking>
    </ScopeContext.Provider>
  );
});
