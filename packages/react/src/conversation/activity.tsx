"use client";

import type { Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import type { OnApproval, OnToolResult, OnToolWait } from "@stepfold/store";
import { forwardRef, useEffect, useMemo, useState } from "react";
import { UnsavedNotice } from "./unsaved-notice.tsx";
import { FeedbackHandler, type OnFeedback } from "../headless/feedback/feedback-handler.ts";
import { ResultHost, useResultHandlers } from "../headless/inline/result-host.ts";
import { useStore } from "../headless/provider/activity-provider.tsx";
import { useStoreState } from "../headless/provider/scope.ts";
import { SessionMasking } from "../headless/provider/session-masking.tsx";
import { useBeforePaint } from "../headless/rendering/use-stable.ts";
import type { DivProps } from "../headless/props/part-props.ts";
import { withRowKeys } from "../parts/primitives/row-keys.ts";
import { IsBusy, VersionHandler, type OnVersionChange } from "./versions/version-host.ts";
import { Announcer } from "./turn/announcer.tsx";
import { TurnFollower } from "./turn-follower.tsx";
import { TurnView } from "./turn/turn-view.tsx";
import { useHandler } from "../headless/rendering/use-handler.ts";

/** The props of `Activity`. */
export type ActivityProps = Omit<DivProps, "children"> & {
  /** Choices, names and decisions are kept under it. */
  sessionId: string;
  /** The turn to draw. */
  turn: Turn;
  /** Takes the user's answer to the agent. Without it, approval cards are read-only. */
  onApproval?: OnApproval;
  /** Takes what a tool's `Inline` answers to the agent. Without it, `respond` sends nothing. */
  onToolResult?: OnToolResult;
  /** An adapter's props have it: it keeps a call from before a reload open for its `Inline`. */
  onToolWait?: OnToolWait;
  /** With it, a turn that has a `version` offers the others. Answer with that version's turns. */
  onVersionChange?: OnVersionChange;
  /** With it, each final answer has thumbs up and down. The choice is kept with the session. */
  onFeedback?: OnFeedback;
  /** Leaves out the message that began the turn, for a list that draws that itself. @default false */
  hideUserMessage?: boolean;
  /** While the turn is live, scrolls your list or page to keep its end in view. @default true */
  follow?: boolean;
};

/** Long enough for a screen reader to have spoken a turn's ending. */
const LINGER_MS = 5000;

/** True while a turn is live and for a little after, so that a list of turns has one announcer. */
function useIsNews(live: boolean): boolean {
  const [lingers, setLingers] = useState(live);
  if (live && !lingers) setLingers(true);

  useEffect(() => {
    if (live || !lingers) return undefined;
    const timer = setTimeout(() => setLingers(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [live, lingers]);

  return lingers;
}

/** One turn, for a host that has its own message list. */
export const Activity = forwardRef<HTMLDivElement, ActivityProps>(function Activity(
  {
    onApproval,
    onToolResult,
    onToolWait,
    onVersionChange,
    onFeedback,
    onKeyDown,
    follow = true,
    ...props
  },
  ref,
) {
  const store = useStore();
  const { sessionId, turn } = props;

  useBeforePaint(() => store.observeTurn(sessionId, turn), [store, sessionId, turn]);

  const shown = useStoreState(store, () => store.overlay(sessionId, turn));
  const live = !!shown && isLive(shown.status);
  const isNews = useIsNews(live);
  // Versions cannot be switched during a run, and that run may be in a later turn of the host's
  // list. The store knows of it if both turns are under one provider.
  const isBusy = useStoreState(store, () => {
    const turns = shown?.version ? [shown, store.turns(sessionId).at(-1)] : [];
    return turns.some((each) => each && isLive(each.status));
  });
  const results = useResultHandlers({ onToolResult, onToolWait });
  const turns = useMemo(() => [turn], [turn]);
  const keys = useMemo(() => withRowKeys(onKeyDown), [onKeyDown]);

  return (
    <VersionHandler.Provider value={useHandler(onVersionChange)}>
      <IsBusy.Provider value={isBusy}>
        <SessionMasking store={store} sessionId={sessionId} turns={turns}>
          <FeedbackHandler.Provider value={useHandler(onFeedback)}>
            <ResultHost.Provider value={results}>
              <TurnView
                {...props}
                ref={ref}
                store={store}
                onApproval={useHandler(onApproval)}
                onKeyDown={keys}
              >
                <UnsavedNotice store={store} sessionId={sessionId} turnId={turn.id} />
                {isNews && <Announcer turn={shown} />}
                {follow && <TurnFollower isLive={live} isNews={isNews} />}
              </TurnView>
            </ResultHost.Provider>
          </FeedbackHandler.Provider>
        </SessionMasking>
      </IsBusy.Provider>
    </VersionHandler.Provider>
  );
});
