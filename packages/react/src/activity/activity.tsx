"use client";

import type { Turn } from "@stepfold/core";
import type { OnApproval } from "@stepfold/store";
import { internalsOf } from "@stepfold/store/internal";
import { forwardRef } from "react";
import { useStore } from "../provider/activity-provider.tsx";
import { useBeforePaint } from "../provider/use-stable.ts";
import type { DivProps } from "../rows/fold.tsx";
import { TurnView } from "./turn-view.tsx";
import { useHandler } from "./use-handler.ts";

/** The props of `Activity`. */
export type ActivityProps = Omit<DivProps, "children"> & {
  /** Choices, names and decisions are kept under it. */
  sessionId: string;
  /** The turn to draw. */
  turn: Turn;
  /** Takes the user's answer to the agent. Without it, approval cards are read-only. */
  onApproval?: OnApproval;
};

/** One turn, for a host that has its own message list. */
export const Activity = forwardRef<HTMLDivElement, ActivityProps>(function Activity(
  { onApproval, ...props },
  ref,
) {
  const store = useStore();
  const { sessionId, turn } = props;

  useBeforePaint(() => internalsOf(store).observeTurn(sessionId, turn), [store, sessionId, turn]);

  return <TurnView {...props} ref={ref} store={store} onApproval={useHandler(onApproval)} />;
});
