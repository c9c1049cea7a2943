"use client";

import type { ChatPrompt } from "@stepfold/core";
import type { ViewStore } from "@stepfold/store/internal";
import { useSyncExternalStore } from "react";
import { createStore, type StoreApi } from "zustand/vanilla";

/** What the user has not sent yet, and the last thing that they were told about it. */
export type Draft = {
  readonly prompt: ChatPrompt;
  readonly files: readonly File[];
  readonly note?: { readonly text: string; readonly isFault: boolean };
};

type Drafts = StoreApi<ReadonlyMap<string, Draft>>;

export const EMPTY_DRAFT: Draft = { prompt: { text: "" }, files: [] };

/** Beside the store rather than in it, so that typing wakes no row and nothing is saved. */
const draftsByStore = new WeakMap<ViewStore, Drafts>();

function draftsOf(store: ViewStore): Drafts {
  const drafts =
    draftsByStore.get(store) ?? createStore<ReadonlyMap<string, Draft>>(() => new Map());
  draftsByStore.set(store, drafts);
  return drafts;
}

/** One draft. `read` and `change` stay with it, so a late failure reaches the session it came from. */
export function useDraft(store: ViewStore, ...address: readonly string[]) {
  const drafts = draftsOf(store);
  const key = JSON.stringify(address);
  const read = () => drafts.getState().get(key);

  /** With `undefined`, the draft is discarded. */
  function change(changes: Partial<Draft> | undefined): void {
    const next = new Map(drafts.getState());
    if (changes) next.set(key, { ...EMPTY_DRAFT, ...read(), ...changes });
    else next.delete(key);
    drafts.setState(next, true);
  }

  return { draft: useSyncExternalStore(drafts.subscribe, read, read), read, change };
}
