"use client";

import { groupChildren, type Block, type Item, type Turn } from "@stepfold/core";
import { approvalOf, isInProgress, isVisible } from "@stepfold/core/internal";
import type { OnApproval } from "@stepfold/store";
import { internalsOf, type ViewStore } from "@stepfold/store/internal";
import { Ellipsis } from "lucide-react";
import { forwardRef, memo, useMemo } from "react";
import { TurnChanges } from "../../parts/changes/changes.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import {
  LinksContext,
  ScopeContext,
  useStoreState,
  type CallLinks,
} from "../../headless/provider/scope.ts";
import { useStable } from "../../headless/rendering/use-stable.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { useHasAvatars } from "../../parts/messages/avatar.tsx";
import { classes } from "../../parts/primitives/fold.tsx";
import { Icon } from "../../parts/primitives/icon.tsx";
import { TurnFooter } from "../../parts/summary/turn-footer.tsx";
import { NestedContext } from "../../parts/tools/connected-tool.tsx";
import { VersionSwitcher } from "../versions/version-switcher.tsx";
import type { TurnPlace } from "../../headless/turns/place.ts";
import { Blocks, TurnBlocks } from "./blocks.tsx";
import { withoutStrayReasoning } from "../../headless/turns/shown-turn.ts";

type Links = ReadonlyMap<string, CallLinks>;

function linksOf(turn: Turn): Links {
  const links = new Map<string, CallLinks>();
  if (!turn.items.some((item) => item.parentId !== undefined || item.type === "approval"))
    return links;

  for (const item of turn.items) {
    if (item.type !== "tool") continue;
    const children = groupChildren(turn, item);
    const approval = approvalOf(item, turn);
    if (approval || children.length > 0) links.set(item.id, { children, approval });
  }
  return links;
}

function sameLinks(a: Links, b: Links): boolean {
  const isSame = ([id, link]: [string, CallLinks]) =>
    b.get(id)?.children === link.children && b.get(id)?.approval === link.approval;
  return a.size === b.size && [...a].every(isSame);
}

const drawNested = (blocks: readonly Block[], active: boolean) => (
  <Blocks blocks={blocks} active={active} />
);

/** Says what no row does: that the model has yet to speak, or that the user stopped the turn. */
export function statusLineOf({ status, items }: Turn): "waitingForModel" | "stopped" | undefined {
  const isWaiting =
    status === "running" && !items.findLast((item) => isInProgress(item) && isVisible(item));
  const isTold = (item: Item) =>
    item.type === "approval"
      ? item.status === "cancelled"
      : item.type === "notice" && !!item.reason;
  const isStopped = status === "cancelled" && !items.some(isTold);
  return isWaiting ? "waitingForModel" : isStopped ? "stopped" : undefined;
}

function StatusLine({ turn }: { turn: Turn }) {
  const { labels } = useKit();
  const line = statusLineOf(turn);
  if (!line) return null;
  const isWaiting = line === "waitingForModel";

  return (
    <div className="sf-row" data-sf="turn-status">
      <Icon of={isWaiting ? Ellipsis : "slash"} />
      <span className={isWaiting ? "sf-shimmer" : undefined}>{labels.conversation[line]}</span>
    </div>
  );
}

type TurnProps = DivProps &
  TurnPlace & {
    store: ViewStore;
    sessionId: string;
    turn: Turn;
    /** It must keep its identity from one render to the next. */
    onApproval: OnApproval | undefined;
  };

const CheckedTurn = memo(
  forwardRef<HTMLDivElement, TurnProps>(function CheckedTurn(
    {
      store,
      sessionId,
      turn,
      onApproval,
      isFollowed,
      lastRequest,
      hideUserMessage,
      className,
      children,
      ...props
    },
    ref,
  ) {
    const { id: turnId, status: turnStatus } = turn;
    const scope = useMemo(
      () => ({ store, sessionId, turnId, turnStatus, onApproval }),
      [store, sessionId, turnId, turnStatus, onApproval],
    );
    const links = useStable(
      useMemo(() => linksOf(turn), [turn]),
      sameLinks,
    );

    return (
      <div
        {...props}
        ref={ref}
        className={classes("sf-turn", className)}
        data-sf="turn"
        data-status={turnStatus}
        data-avatars={useHasAvatars() || undefined}
      >
        <ScopeContext.Provider value={scope}>
          {turn.version && <VersionSwitcher version={turn.version} />}
          <LinksContext.Provider value={links}>
            <NestedContext.Provider value={drawNested}>
              <TurnBlocks
                key={JSON.stringify([sessionId, turnId])}
                turn={turn}
                isFollowed={isFollowed}
                lastRequest={lastRequest}
                hideUserMessage={hideUserMessage}
              />
            </NestedContext.Provider>
          </LinksContext.Provider>
          <StatusLine turn={turn} />
          <TurnChanges turn={turn} />
          <TurnFooter turn={turn} />
        </ScopeContext.Provider>
        {children}
      </div>
    );
  }),
);

/** One turn, checked, with the user's decisions and the observed timings laid over it. */
export const TurnView = memo(
  forwardRef<HTMLDivElement, TurnProps>(function TurnView({ turn: given, ...props }, ref) {
    const { store, sessionId } = props;
    const turn = useStoreState(store, () => internalsOf(store).overlay(sessionId, given));
    const { hideReasoning } = useKit();
    if (!turn) return null;

    return (
      <CheckedTurn {...props} ref={ref} turn={hideReasoning ? withoutStrayReasoning(turn) : turn} />
    );
  }),
);
