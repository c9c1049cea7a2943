"use client";

import type { ApprovalItem, Block, TurnStatus } from "@stepfold/core";
import type { OnApproval } from "@stepfold/store";
import { type ActivityState, type TurnAddress, type ViewStore } from "@stepfold/store/internal";
import { createContext, useContext, useSyncExternalStore } from "react";

/** The turn that a part is drawn in. None of it changes with a delta. */
export type Scope = TurnAddress & {
  readonly store: ViewStore;
  readonly turnStatus: TurnStatus;
  readonly onApproval?: OnApproval;
};

export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error("This part must be inside a Conversation, an Activity or a Topic.");
  return scope;
}

/** What the rest of its turn says about a call. */
export type CallLinks = {
  readonly children: readonly Block[];
  readonly approval: ApprovalItem | undefined;
};

/** By item id, for the calls that have any. */
export const LinksContext = createContext<ReadonlyMap<string, CallLinks>>(new Map());

/** Reads from the store. The server reads the same state, so loaded history renders there too. */
export function useStoreState<Value>(
  store: ViewStore,
  select: (state: ActivityState) => Value,
): Value {
  const { state } = store;
  const read = () => select(state.getState());
  return useSyncExternalStore(state.subscribe, read, read);
}
