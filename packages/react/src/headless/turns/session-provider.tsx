"use client";

import type { Turn } from "@stepfold/core";
import type { OnApproval, OnToolResult, OnToolWait } from "@stepfold/store";
import { createContext, useContext, useMemo, type ReactNode } from "react";
import { FeedbackHandler, type OnFeedback } from "../feedback/feedback-handler.ts";
import { ResultHost, useResultHandlers } from "../inline/result-host.ts";
import { useStore } from "../provider/activity-provider.tsx";
import { useKit } from "../provider/kit.ts";
import type { Scope } from "../provider/scope.ts";
import { SessionMasking } from "../provider/session-masking.tsx";
import { useHandler } from "../rendering/use-handler.ts";
import { useSessionTurns } from "./use-session-turns.ts";

/** The props of `SessionProvider`. */
export type SessionProviderProps = {
  /** Choices, names and decisions are kept under it. */
  sessionId: string;
  /** The turns, where the host owns them. Default: those that the store holds for the session. */
  turns?: readonly Turn[];
  /** Takes the user's answer to the agent. Without it, no request can be answered. */
  onApproval?: OnApproval;
  /** Takes what `useToolResponse` answers to the agent. */
  onToolResult?: OnToolResult;
  /** An adapter's props have it: it keeps a call from before a reload open. */
  onToolWait?: OnToolWait;
  /** Takes the ratings that `useFeedback` gives. */
  onFeedback?: OnFeedback;
  children?: ReactNode;
};

const SessionContext = createContext<Pick<Scope, "store" | "sessionId" | "onApproval"> | undefined>(
  undefined,
);
const TurnsContext = createContext<readonly Turn[]>([]);

/** Gives the hooks below it one session. It draws nothing, and starts afresh with each session. */
export function SessionProvider({
  sessionId,
  turns: given,
  onApproval: handler,
  onToolResult,
  onToolWait,
  onFeedback,
  children,
}: SessionProviderProps) {
  const store = useStore();
  const turns = useSessionTurns(store, sessionId, given);
  const onApproval = useHandler(handler);
  const results = useResultHandlers({ onToolResult, onToolWait });
  const session = useMemo(() => ({ store, sessionId, onApproval }), [store, sessionId, onApproval]);

  return (
    <SessionMasking key={sessionId} store={store} sessionId={sessionId} turns={turns}>
      <SessionContext.Provider value={session}>
        <TurnsContext.Provider value={turns}>
          <ResultHost.Provider value={results}>
            <FeedbackHandler.Provider value={useHandler(onFeedback)}>
              {children}
            </FeedbackHandler.Provider>
          </ResultHost.Provider>
        </TurnsContext.Provider>
      </SessionContext.Provider>
    </SessionMasking>
  );
}

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This must be inside a SessionProvider, from stepfold/headless.");
  return session;
}

/** The session's turns, masked. Draw each inside a `TurnProvider`, which checks it and adds the user's answers. */
export function useTurns(): readonly Turn[] {
  useSession();
  return useKit().masked(useContext(TurnsContext));
}
