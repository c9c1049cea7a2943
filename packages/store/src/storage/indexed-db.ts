import { createStore, promisifyRequest } from "idb-keyval";
import type { ActivityStorage } from "../options/options.ts";
import { createJournal } from "./journal.ts";

function abortIfOpen(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has begun to commit, and will finish without the page.
  }
}

/** A storage in IndexedDB, which holds far more than `localStorage`. It opens on first use. */
export function createIndexedDbStorage(databaseName = "stepfold"): ActivityStorage {
  const open = () => createStore(databaseName, "records");
  let store = open();

  /** With no signal it commits at once, since a page that is going has no next task to do that in. */
  async function transact(
    mode: IDBTransactionMode,
    signal: AbortSignal | undefined,
    ask: (records: IDBObjectStore) => { readonly result: unknown },
  ): Promise<unknown> {
    signal?.throwIfAborted();
    let transaction: IDBTransaction | undefined;
    let giveUp = () => {};

    // Firefox tells a frozen page nothing, even once it is back: not of an abort, nor that a database has opened.
    const frozen = new Promise((_, reject) => {
      giveUp = () => {
        if (transaction) abortIfOpen(transaction);
        else store = open();
        reject(signal?.reason);
      };
    });
    signal?.addEventListener("abort", giveUp);

    const done = store(mode, async (records) => {
      signal?.throwIfAborted();
      ({ transaction } = records);
      const request = ask(records);
      if (!signal) transaction.commit();

      await promisifyRequest(transaction);
      return request.result;
    });
    return Promise.race([done, frozen]).finally(() => signal?.removeEventListener("abort", giveUp));
  }

  const journal = createJournal(databaseName, async (key, value, signal) =>
    transact("readwrite", signal, (records) =>
      value === null ? records.delete(key) : records.put(value, key),
    ),
  );

  const read = (ask: Parameters<typeof transact>[2]) =>
    journal.read((signal) => transact("readonly", signal, ask));

  return {
    setItem: journal.write,
    removeItem: (key) => journal.write(key, null),

    async getItem(key) {
      const value = await read((records) => records.get(key));
      return typeof value === "string" ? value : undefined;
    },

    async keys() {
      // A tab may have closed since this one opened.
      journal.replay();
      const keys = await read((records) => records.getAllKeys());
      return Array.isArray(keys) ? keys.map(String) : [];
    },
  };
}
