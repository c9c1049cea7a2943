/** One turn's entries, by item. */
export type Entries<Value> = ReadonlyMap<string, Value>;

/** One session's entries, by turn. */
export type Sheet<Value> = ReadonlyMap<string, Entries<Value>>;

/** Something kept beside the timeline, by session, turn and item. It is copied on write. */
export type Table<Value> = ReadonlyMap<string, Sheet<Value>>;

export type TurnAddress = { readonly sessionId: string; readonly turnId: string };

/** A copy with one key set, or with `undefined` removed. */
export function withKey<Value>(
  map: ReadonlyMap<string, Value> | undefined,
  key: string,
  value: Value | undefined,
): ReadonlyMap<string, Value> {
  if (map && map.get(key) === value) return map;

  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

export function entriesOf<Value>(table: Table<Value>, at: TurnAddress): Entries<Value> | undefined {
  return table.get(at.sessionId)?.get(at.turnId);
}

export function withEntries<Value>(
  table: Table<Value>,
  at: TurnAddress,
  entries: Entries<Value> | undefined,
): Table<Value> {
  const kept = entries?.size ? entries : undefined;
  if (entriesOf(table, at) === kept) return table;
  return withKey(table, at.sessionId, withKey(table.get(at.sessionId), at.turnId, kept));
}

export function withEntry<Value>(
  table: Table<Value>,
  at: TurnAddress,
  key: string,
  value: Value | undefined,
): Table<Value> {
  return withEntries(table, at, withKey(entriesOf(table, at), key, value));
}
