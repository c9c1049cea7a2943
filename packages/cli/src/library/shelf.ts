/** Of files. In memory a session takes about as much again, and once more when it is masked. */
const MOST_BYTES = 48e6;

/** Two are compared side by side, however large. */
const LEAST_COUNT = 2;

export type Shelf<Value> = ReturnType<typeof createShelf<Value>>;

/** Keeps the sessions that were last looked at, up to a size. */
export function createShelf<Value>() {
  const kept = new Map<object, { readonly value: Value; readonly size: number }>();
  let total = 0;

  function drop(key: object): void {
    total -= kept.get(key)?.size ?? 0;
    kept.delete(key);
  }

  return {
    get: (key: object) => kept.get(key)?.value,

    put(key: object, value: Value, size: number): void {
      drop(key);
      kept.set(key, { value, size });
      total += size;

      for (const oldest of kept.keys()) {
        if (total <= MOST_BYTES || kept.size <= LEAST_COUNT) break;
        drop(oldest);
      }
    },
  };
}
