import { createStore, get, keys, promisifyRequest } from "idb-keyval";
import type { ActivityStorage } from "../options/options.ts";
import { createJournal } from "./journal.ts";

/** A storage in IndexedDB, which holds far more than `localStorage`. It opens on first use. */
export function createIndexedDbStorage(databaseName = "stepfold"): ActivityStorage {
  const store = createStore(databaseName, "records");

  const journal = createJournal(databaseName, async (key, value) =>
    store("readwrite", (records) => {
      if (value === null) records.delete(key);
      else records.put(value, key);
      // Left to commit by itself, a write is lost if the page goes away before the next task.
      records.transaction.commit();
      return promisifyRequest(records.transaction);
    }),
  );

  return {
    setItem: journal.write,
    removeItem: (key) => journal.write(key, null),

    async getItem(key) {
      journal.open();
      return get<string>(key, store);
    },

    async keys() {
      // A tab may have closed since this one opened.
      journal.replay();
      return keys<string>(store);
    },
  };
}
