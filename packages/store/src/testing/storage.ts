/** A storage in memory that notes its writes. With `slow`, each operation takes a task. */
export function memoryStorage({ slow = false, listable = true } = {}) {
  const data = new Map();
  const writes = [];
  const maybeLater = (action) =>
    slow ? new Promise((resolve) => setTimeout(() => resolve(action()))) : action();

  return {
    data,
    writes,
    /** The key of a record of session "s", whichever store wrote it. */
    keyOf: (record) =>
      [...data.keys()].find((key) => key.replace(/:@\w+/, "") === `stepfold:s:${record}`),
    text: () => [...data.values()].join("\n"),
    getItem: (key) => maybeLater(() => data.get(key) ?? null),
    setItem: (key, value) => maybeLater(() => writes.push([key, value]) && data.set(key, value)),
    removeItem: (key) => maybeLater(() => data.delete(key)),
    keys: listable ? () => maybeLater(() => [...data.keys()]) : undefined,
  };
}
