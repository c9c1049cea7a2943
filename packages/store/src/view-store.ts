import type { ViewStore } from "./activity-store.ts";
import { withInternals } from "./internals.ts";
import { createObserver } from "./sessions/observer.ts";
import { createContext } from "./state/state.ts";

/**
 * The store that a component makes for itself. No host can reach it, so it only ever watches the
 * host's turns, and a page without a store of its own carries no event queue, naming or saving.
 */
export function createViewStore(): ViewStore {
  const context = createContext({});
  const { observe, observeTurn, overlay, current, turnAt } = createObserver(context);

  return withInternals(
    { observe, turns: (sessionId) => current(sessionId) ?? [] },
    { ...context, observeTurn, overlay, find: turnAt },
  );
}
