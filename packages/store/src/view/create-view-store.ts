import { createObserver } from "../sessions/observer.ts";
import { createContext } from "../state/state.ts";
import type { ViewStore } from "./view-store.ts";

/**
 * The store that a component makes for itself. No host can reach it, so it only ever watches the
 * host's turns, and a page without a store of its own carries no event queue, naming or saving.
 */
export function createViewStore(): ViewStore {
  const context = createContext({});
  const { observe, observeTurn, overlay, current, turnAt } = createObserver(context);
  const turns = (sessionId: string) => current(sessionId) ?? [];

  return { ...context, observe, turns, observeTurn, overlay, find: turnAt };
}
