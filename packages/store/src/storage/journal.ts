/**
 * Sets a key, or with `null` removes it. Changes are made in the order of their calls. The signal
 * takes a change back, and one that has none is made without waiting for the page.
 */
type Write = (key: string, value: string | null, signal?: AbortSignal) => Promise<unknown>;

/** `handedOver` settles once a page that is going has done what it can for the change. */
type Change = { readonly value: string | null; handedOver?: Promise<unknown> };

/** `localStorage` may be missing, blocked or full. The journal is then skipped, and no more. */
function inLocalStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(window.localStorage);
  } catch {
    return undefined;
  }
}

const comingBack = () =>
  new Promise<void>((resolve) =>
    window.addEventListener("pageshow", () => resolve(), { once: true }),
  );

/**
 * A page that is going cannot wait for IndexedDB, which may not even have opened yet. So the changes
 * that have not been committed by then are copied to `localStorage`, and the next page makes them.
 *
 * A page that is kept for the Back button is frozen, and in Safari a transaction that it left open
 * blocks every other page of the site. So such a page takes its transactions back.
 */
export function createJournal(databaseName: string, commit: Write) {
  const prefix = `stepfold-journal:${encodeURIComponent(databaseName)}:`;
  const uncommitted = new Map<string, Change>();
  let isOpen = false;
  let isLeaving = false;
  /** Aborted while the page is frozen. */
  let visit = new AbortController();

  // A record is never empty, so the empty text can stand for a removal.
  const note = (key: string, value: string | null) =>
    inLocalStorage((storage) => {
      storage.setItem(prefix + key, value ?? "");
      return true;
    });

  function forget(key: string, value: string | null): void {
    inLocalStorage((storage) => {
      if (storage.getItem(prefix + key) === (value ?? "")) storage.removeItem(prefix + key);
    });
  }

  function replay(): void {
    if (!isOpen) return open();
    const entries = inLocalStorage((storage) =>
      Object.keys(storage)
        .filter((entry) => entry.startsWith(prefix))
        .map((entry) => [entry.slice(prefix.length), storage.getItem(entry) || null] as const),
    );

    // An entry that fails stays for the next replay, and the read that follows reports the fault.
    for (const [key, value] of entries ?? [])
      if (!uncommitted.has(key)) write(key, value).catch(() => {});
  }

  async function handOver(key: string, value: string | null): Promise<void> {
    const isFrozen = visit.signal.aborted;
    if (note(key, value) && isFrozen) return;

    // A frozen page may never hear how its write ended, and then makes it again once it is back.
    const committed = commit(key, value).then(() => true);
    if (!(await (isFrozen ? Promise.race([committed, comingBack()]) : committed)))
      await commit(key, value);
    forget(key, value);
  }

  function open(): void {
    if (isOpen || typeof window === "undefined") return;
    isOpen = true;

    window.addEventListener("pagehide", ({ persisted }) => {
      isLeaving = true;
      if (persisted) visit.abort();
      for (const [key, change] of uncommitted) {
        change.handedOver = handOver(key, change.value);
        // A write that is not taken back reports its own outcome.
        change.handedOver.catch(() => {});
      }
    });

    window.addEventListener("pageshow", () => {
      isLeaving = false;
      if (!visit.signal.aborted) return;

      visit = new AbortController();
      uncommitted.clear();
      replay();
    });
    replay();
  }

  async function write(key: string, value: string | null): Promise<void> {
    open();
    const { signal } = visit;
    const change: Change = { value };
    uncommitted.set(key, change);

    try {
      if (isLeaving) return await handOver(key, value);
      await commit(key, value, signal);
      forget(key, value);
    } catch (error) {
      if (!signal.aborted) throw error;
      await change.handedOver;
    } finally {
      if (uncommitted.get(key) === change) uncommitted.delete(key);
    }
  }

  /** A read that freezing cuts short is made again when the page comes back. */
  async function read(ask: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    open();
    const { signal } = visit;

    try {
      return await ask(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      if (visit.signal.aborted) await comingBack();
      return read(ask);
    }
  }

  return { read, replay, write };
}
