"use client";

import { type Block, type Item, type Turn } from "@stepfold/core";
import { isInProgress, isVisible } from "@stepfold/core/internal";
import type { OnApproval } from "@stepfold/store";
import { type ViewStore } from "@stepfold/store/internal";
import { Ellipsis } from "lucide-react";
import { forwardRef, memo } from "react";
import { TurnScope } from "../../headless/provider/turn-scope.tsx";
import { useShownTurn } from "../../headless/turns/use-session-turns.ts";
import { TurnChanges } from "../../parts/changes/changes.tsx";
import { useClaimed } from "../../headless/inline/use-claimed.ts";
import { useKit } from "../../headless/provider/kit.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { useHasAvatars } from "../../parts/messages/avatar.tsx";
import { classes } from "../../parts/primitives/fold.tsx";
import { Icon } from "../../parts/primitives/icon.tsx";
import { TurnFooter } from "../../parts/summary/turn-footer.tsx";
import { NestedContext } from "../../parts/tools/connected-tool.tsx";
import { VersionSwitcher } from "../versions/version-switcher.tsx";
import type { TurnPlace } from "../../headless/turns/place.ts";
import { Blocks, TurnBlocks } from "./blocks.tsx";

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
    return (
      <div
        {...props}
        ref={ref}
        className={classes("sf-turn", className)}
        data-sf="turn"
        data-status={turn.status}
        data-avatars={useHasAvatars() || undefined}
      >
        <TurnScope store={store} sessionId={sessionId} turn={turn} onApproval={onApproval}>
          {turn.version && <VersionSwitcher version={turn.version} />}
          <NestedContext.Provider value={drawNested}>
            <TurnBlocks
              key={JSON.stringify([sessionId, turn.id])}
              turn={turn}
              isFollowed={isFollowed}
              lastRequest={lastRequest}
              hideUserMessage={hideUserMessage}
            />
          </NestedContext.Provider>
          <StatusLine turn={turn} />
          <TurnChanges turn={turn} />
          <TurnFooter turn={turn} />
        </TurnScope>
        {children}
      </div>
    );
  }),
);

/** One turn, checked, with the user's decisions and the observed timings laid over it. */
export const TurnView = memo(
  forwardRef<HTMLDivElement, TurnProps>(function TurnView({ turn: given, ...props }, ref) {
    const { store, sessionId, isFollowed } = props;
    const turn = useClaimed(store, sessionId, useShownTurn(store, sessionId, given), isFollowed);
    return turn && <CheckedTurn {...props} ref={ref} turn={turn} />;
  }),
);
