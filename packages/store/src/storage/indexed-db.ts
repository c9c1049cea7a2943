import { createStore, del, get, keys, promisifyRequest } from "idb-keyval";
import type { ActivityStorage } from "../options.ts";

/** A storage in IndexedDB, which holds far more than `localStorage`. It opens on first use. */
export function createIndexedDbStorage(databaseName = "stepfold"): ActivityStorage {
  const store = createStore(databaseName, "records");

  return {
    getItem: async (key) => get<string>(key, store),
    removeItem: async (key) => del(key, store),
    keys: async () => keys<string>(store),

    setItem: async (key, value) =>
      store("readwrite", (records) => {
        records.put(value, key);
        // Left to commit by itself, a write is lost if the page goes away before the next task.
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      }),
  };
}
