import { assembleStore, type ActivityStore } from "./assemble-store.ts";
import { historyName } from "./names/history-name.ts";
import { createNaming } from "./names/naming.ts";
import type { StoreOptions } from "./options.ts";
import { announcingDeletions } from "./sessions/deletion-listeners.ts";
import { createPersistence } from "./storage/persistence.ts";

/** Makes a store. Every option is optional, and no state is shared between two stores. */
export function createActivityStore(options: StoreOptions = {}): ActivityStore {
  return announcingDeletions(
    assembleStore(options, { createNaming, createPersistence, historyName }),
  );
}
