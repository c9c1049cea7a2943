import type { ActivityEvent, Turn } from "@stepfold/core";
import { asFields } from "@stepfold/core/internal";
import type { SavedDrafts } from "../drafts/saved-drafts.ts";
import type { Context } from "../state/state.ts";
import type { TurnAddress } from "../state/table.ts";
import type { Versions } from "../versions/versions.ts";

/**
 * A store as the components use it. What `createActivityStore` returns is one. A store that a
 * component makes for itself lacks the optional members, since it owns no turns and saves nothing.
 */
export type ViewStore = Context & {
  readonly observe: (sessionId: string, turns: readonly Turn[]) => void;
  readonly turns: (sessionId: string) => readonly Turn[];
  /** Like `observe`, for one turn of a list that the host draws. */
  readonly observeTurn: (sessionId: string, turn: Turn) => void;
  /** A turn, checked, with the user's answers and the observed timings laid over it. */
  readonly overlay: (sessionId: string, turn: Turn) => Turn | undefined;
  /** The same, for a turn that the store has already seen. */
  readonly find: (at: TurnAddress) => Turn | undefined;
  /** Applies events to a turn that the store owns. A host's turn is left alone. */
  readonly amend?: (at: TurnAddress, events: readonly ActivityEvent[]) => void;
  /** Writes the answer to a request into a turn that the store owns. */
  readonly record?: (at: TurnAddress, itemId: string) => void;
  /** For what is kept beside the store, and must go with its session. No id means every session. */
  readonly onSessionDeleted?: (listener: (sessionId?: string) => void) => void;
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

function isViewStore(store: unknown): store is ViewStore {
  return typeof asFields(store)["overlay"] === "function";
}

/** A host's store is checked here, once, as it enters the components. */
export function asViewStore(store: unknown): ViewStore {
  if (isViewStore(store)) return store;
  throw new TypeError("This is not a Stepfold store. Pass what createActivityStore() returned.");
}
