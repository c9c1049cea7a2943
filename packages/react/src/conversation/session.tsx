"use client";

import type { Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import type { OnApproval } from "@stepfold/store";
import { type ViewStore } from "@stepfold/store/internal";
import { useContext, useState, type ReactNode } from "react";
import { slot } from "../headless/slots/slot.tsx";
import { useViewport } from "../headless/turns/use-follow.ts";
import { useSessionTurns } from "../headless/turns/use-session-turns.ts";
import { Announcer } from "./turn/announcer.tsx";
import { TurnView } from "./turn/turn-view.tsx";
import { BannerSlot } from "../parts/approvals/approval-banner.tsx";
import { RevealedContext, type Revealed } from "../headless/scrolling/revealed.ts";
import { useStoreState } from "../headless/provider/scope.ts";
import { SessionMasking } from "../headless/provider/session-masking.tsx";
import { Floating } from "./floating.tsx";
import { onRowKey } from "../parts/primitives/row-keys.ts";
import { IsBusy } from "./versions/version-host.ts";
import { Bookmarked, TURNS, Windowed } from "../windowing/windowed.tsx";
import { FindBar } from "./find/find-bar.tsx";
import { OlderTurns, type OnLoadOlder } from "./older-turns.tsx";
import { UnsavedNotice } from "./unsaved-notice.tsx";
import { placesIn } from "../headless/turns/place.ts";

/** A pending card that is out of view draws a banner, so a turn that may hold one stays mounted. */
const mayBeWaiting = (turn: Turn) => isLive(turn.status);

type SessionProps = {
  sessionId: string;
  turns: readonly Turn[] | undefined;
  onApproval: OnApproval | undefined;
  onLoadOlder: OnLoadOlder | undefined;
  empty: ReactNode;
  after: ReactNode;
  store: ViewStore;
  /** Given while the find bar is open. */
  onCloseFind: (() => void) | undefined;
};

const Empty = slot("Empty", ({ children }) => children);

/** All of a conversation that starts afresh with each session. */
export function Session({
  store,
  sessionId,
  turns: given,
  onApproval,
  onLoadOlder,
  empty,
  after,
  onCloseFind,
}: SessionProps) {
  const [bannerPlace, setBannerPlace] = useState<HTMLElement | null>(null);
  const [revealed, setRevealed] = useState<Revealed>();
  const revealedByPanel = useContext(RevealedContext);

  const turns = useSessionTurns(store, sessionId, given);

  const last = turns.at(-1);
  const latest = useStoreState(store, () => last && store.overlay(sessionId, last));
  const isBusy = useContext(IsBusy) ?? (!!latest && isLive(latest.status));

  const { viewportProps, isAway, dock, follow, visit } = useViewport(store, sessionId);
  const viewport = viewportProps.ref;
  const [bookmarked] = useState(visit.bookmark?.path);

  const placeOf = placesIn(turns);
  const draw = (turn: Turn) => (
    <TurnView
      {...placeOf(turn)}
      store={store}
      sessionId={sessionId}
      turn={turn}
      onApproval={onApproval}
    />
  );

  function closeFind(): void {
    onCloseFind?.();
    viewport.current?.focus({ preventScroll: true });
  }

  return (
    <SessionMasking store={store} sessionId={sessionId} turns={turns}>
      <UnsavedNotice store={store} sessionId={sessionId} />
      {onCloseFind && (
        <FindBar
          store={store}
          sessionId={sessionId}
          turns={turns}
          viewport={viewport}
          revealed={revealed}
          onReveal={setRevealed}
          onClose={closeFind}
        />
      )}
      <div {...viewportProps} className="sf-viewport">
        <div>
          <div className="sf-content" role="presentation" onKeyDown={onRowKey}>
            {onLoadOlder && (
              <OlderTurns
                sessionId={sessionId}
                firstId={turns[0]?.id}
                visit={visit}
                onLoad={onLoadOlder}
              />
            )}
            <BannerSlot.Provider value={bannerPlace}>
              <RevealedContext.Provider value={revealed ?? revealedByPanel}>
                <IsBusy.Provider value={isBusy}>
                  <Bookmarked.Provider value={bookmarked}>
                    <Windowed items={turns} draw={draw} sizes={TURNS} keeps={mayBeWaiting} />
                  </Bookmarked.Provider>
                </IsBusy.Provider>
              </RevealedContext.Provider>
            </BannerSlot.Provider>
            {turns.length === 0 && <Empty sessionId={sessionId}>{empty}</Empty>}
            {after}
          </div>
        </div>
      </div>

      <Floating dock={dock} onJump={isAway ? follow : undefined}>
        <div ref={setBannerPlace} />
      </Floating>
      <Announcer turn={latest} />
    </SessionMasking>
  );
}
