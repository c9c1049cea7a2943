/** Sets a key, or with `null` removes it. Changes are made in the order of their calls. */
type Write = (key: string, value: string | null) => Promise<unknown>;

/** `localStorage` may be missing, blocked or full. The journal is then skipped, and no more. */
function inLocalStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(window.localStorage);
  } catch {
    return undefined;
  }
}

/**
 * A page that is going cannot wait for IndexedDB, which may not even have opened yet. So the changes
 * that have not been committed by then are copied to `localStorage`, and the next page makes them.
 */
export function createJournal(databaseName: string, commit: Write) {
  const prefix = `stepfold-journal:${encodeURIComponent(databaseName)}:`;
  const uncommitted = new Map<string, { readonly value: string | null }>();
  let isOpen = false;
  let isLeaving = false;

  // A record is never empty, so the empty text can stand for a removal.
  const note = (key: string, value: string | null) =>
    inLocalStorage((storage) => storage.setItem(prefix + key, value ?? ""));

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

  function open(): void {
    if (isOpen || typeof window === "undefined") return;
    isOpen = true;

    window.addEventListener("pageshow", () => (isLeaving = false));
    window.addEventListener("pagehide", () => {
      isLeaving = true;
      for (const [key, { value }] of uncommitted) note(key, value);
    });
    replay();
  }

  async function write(key: string, value: string | null): Promise<void> {
    open();
    const change = { value };
    uncommitted.set(key, change);
    if (isLeaving) note(key, value);

    try {
      await commit(key, value);
      forget(key, value);
    } finally {
      if (uncommitted.get(key) === change) uncommitted.delete(key);
    }
  }

  return { open, replay, write };
}
