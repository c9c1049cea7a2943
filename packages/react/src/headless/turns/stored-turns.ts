import type { Turn } from "@stepfold/core";
import { type ViewStore } from "@stepfold/store/internal";

/** The store's own turns as of the last frame, along the versions that are on screen. */
export function storedTurns(store: ViewStore, sessionId: string): readonly Turn[] | undefined {
  const { state, versions } = store;
  const all = state.getState().timelines.get(sessionId);
  return all && versions?.shown(sessionId, all);
}
