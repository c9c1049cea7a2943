"use client";

import type { Turn } from "@stepfold/core";
import { type ViewStore } from "@stepfold/store/internal";
import { useEffect, useId, useMemo, type ReactNode } from "react";
import { useStore } from "./activity-provider.tsx";
import { createKit, KitContext, useKit } from "./kit.ts";
import { useStoreState } from "./scope.ts";

type SessionMaskingProps = {
  store: ViewStore;
  sessionId: string;
  /** What is drawn below, mounted or not. Default: what the store knows of the session. */
  turns?: readonly Turn[];
  children: ReactNode;
};

/** Below this, the kit's `redact` also masks every value that is a secret elsewhere in the session. */
export function SessionMasking({ store, sessionId, turns, children }: SessionMaskingProps) {
  const outer = useKit();
  const { secrets } = store;
  const redact = useStoreState(store, () => secrets.maskingOf(sessionId, turns));

  useEffect(() => void secrets.finish(sessionId), [secrets, sessionId, turns]);

  const kit = useMemo(
    () => (redact === outer.redact ? outer : createKit({ ...outer, redact })),
    [outer, redact],
  );
  return <KitContext.Provider value={kit}>{children}</KitContext.Provider>;
}

/** The same, for turns that come with no session. What they give away is known while this is mounted. */
export function TurnsMasking(props: Pick<SessionMaskingProps, "turns" | "children">) {
  const store = useStore();
  const sessionId = useId();

  useEffect(() => () => store.secrets.forget(sessionId), [store, sessionId]);
  return <SessionMasking {...props} store={store} sessionId={sessionId} />;
}
