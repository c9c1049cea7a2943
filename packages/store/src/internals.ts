import type { ActivityEvent, Turn } from "@stepfold/core";
import type { ViewStore } from "./activity-store.ts";
import type { SavedDrafts } from "./drafts/saved-drafts.ts";
import type { Context } from "./state/state.ts";
import type { TurnAddress } from "./state/table.ts";
import type { Versions } from "./versions/versions.ts";

/** What the components need beyond the public methods. A view store lacks what is optional. */
export type Internals = Context & {
  readonly observeTurn: (sessionId: string, turn: Turn) => void;
  readonly overlay: (sessionId: string, turn: Turn) => Turn | undefined;
  /** A turn as it stands, with its answers. */
  readonly find: (at: TurnAddress) => Turn | undefined;
  /** These two change a turn that the store owns, and leave any other alone. */
  readonly amend?: (at: TurnAddress, events: readonly ActivityEvent[]) => void;
  readonly record?: (at: TurnAddress, itemId: string) => void;
  /** Given where the store has a `storage`. */
  readonly saved?: {
    readonly whenRead: (sessionId: string) => Promise<void>;
    readonly writeNow: () => void;
  };
  readonly drafts?: Pick<SavedDrafts, "read" | "write">;
  readonly versions?: Pick<Versions, "shown" | "has" | "start" | "abandon" | "show">;
  /** Says that a session is on screen, so that what is stored for it is read. */
  readonly touch?: (sessionId: string) => void;
};

const internals = new WeakMap<ViewStore, Internals>();

export function withInternals<Store extends ViewStore>(store: Store, own: Internals): Store {
  internals.set(store, own);
  return store;
}

export function internalsOf(store: ViewStore): Internals {
  const found = internals.get(store);
  if (!found)
    throw new TypeError("This is not a Stepfold store. Pass what createActivityStore() returned.");
  return found;
}
