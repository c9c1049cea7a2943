/** An object from outside, whose fields have yet to be checked. */
export type Fields = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Fields {
  // A boxed string is how an integer too large for a number is kept.
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof String)
  );
}

const NO_FIELDS: Fields = Object.freeze({});

/** What is no object has no fields. */
export function asFields(value: unknown): Fields {
  return isRecord(value) ? value : NO_FIELDS;
}

/** Reads a table whose keys come from outside, where `constructor` must find nothing. */
export function lookUp<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A copy with the changes made. A change to `undefined` removes the field, as saving would. */
export function patched<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const copy = { ...value };
  for (const key in changes) {
    const change = changes[key];
    if (change !== undefined) copy[key] = change;
    else if (key in copy) delete copy[key];
  }
  return copy;
}

/** Structural equality of plain data. It is safe on cycles and at any depth. */
export function isEqual(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;

  const seen = new Map<object, object>();
  const pairs: [unknown, unknown][] = [[first, second]];

  for (const [a, b] of pairs) {
    if (Object.is(a, b)) continue;
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
    if (seen.get(a) === b) continue;
    seen.set(a, b);

    const left = partsOf(a);
    const right = partsOf(b);
    if (Array.isArray(a) !== Array.isArray(b) || left.size !== right.size) return false;
    for (const [key, part] of left) pairs.push([part, right.get(key)]);
  }
  return true;
}

function partsOf(value: object): Map<string, unknown> {
  if (value instanceof Date) return new Map([["time", value.getTime()]]);
  const source = value instanceof Map || value instanceof Set ? [...value] : value;
  return new Map(Object.entries(source).filter(([, part]) => part !== undefined));
}

export function sameMembers<Value>(a: readonly Value[], b: readonly Value[]): boolean {
  // A list that changed has usually changed at its end.
  return (
    a.length === b.length &&
    a.at(-1) === b.at(-1) &&
    a.every((member, index) => member === b[index])
  );
}

/** Remembers a pure function's result for as long as its argument lives. */
export function weakly<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** The list itself where it has no holes. */
export function withoutHoles<Value>(slots: readonly (Value | undefined)[]): readonly Value[] {
  return isWhole(slots) ? slots : slots.filter((slot) => slot !== undefined);
}

function isWhole<Value>(slots: readonly (Value | undefined)[]): slots is readonly Value[] {
  return !slots.includes(undefined);
}
