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
  // V8 is slow to add a field to a copy made by spreading, and the reducer adds to most of its copies.
  const copy: Value = Object.assign({}, value);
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

  let seen: Map<object, object> | undefined;
  const pairs: [unknown, unknown][] = [[first, second]];

  for (const [a, b] of pairs) {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
    if (Array.isArray(a) !== Array.isArray(b)) return false;

    // Most comparisons are over after a few objects. Only one that goes on may be in a cycle.
    if (pairs.length > 16) seen ??= new Map();
    if (seen?.get(a) === b) continue;
    seen?.set(a, b);

    const [left, right] = [partsOf(a), partsOf(b)];
    let unmatched = 0;
    for (const key of Object.keys(right)) if (right[key] !== undefined) unmatched++;

    for (const key of Object.keys(left)) {
      if (left[key] === undefined) continue;
      unmatched--;
      const other = lookUp(right, key);
      if (!Object.is(left[key], other)) pairs.push([left[key], other]);
    }
    if (unmatched !== 0) return false;
  }
  return true;
}

function partsOf(value: object): Fields {
  if (value instanceof Date) return { time: value.getTime() };
  const source = value instanceof Map || value instanceof Set ? [...value] : value;
  return isRecord(source) ? source : { ...source };
}

/** How many members two lists share at their start. */
export function commonStart(a: readonly unknown[], b: readonly unknown[]): number {
  const shorter = Math.min(a.length, b.length);
  let count = 0;
  while (count < shorter && a[count] === b[count]) count++;
  return count;
}

const changesIn = weakly((_list: object) => new WeakMap<object, number>());

/**
 * `commonStart` for two versions of a list, neither of which is changed in place. Masking, timing and
 * windowing each ask this of a conversation's turns after a delta, and it is worked out once.
 */
export function firstChange(before: readonly unknown[], after: readonly unknown[]): number {
  const known = changesIn(after);
  const count = known.get(before) ?? commonStart(before, after);
  known.set(before, count);
  return count;
}

export function sameMembers<Value>(a: readonly Value[], b: readonly Value[]): boolean {
  // A list that changed has usually changed at its end.
  return a.length === b.length && a.at(-1) === b.at(-1) && commonStart(a, b) === a.length;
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
