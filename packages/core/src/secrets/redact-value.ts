import { forOneEdit, type RedactOptions } from "./scan.ts";
import { holderOf, maskedField, type Holder } from "./secret-field.ts";

const MAX_DEPTH = 100;

/** Objects that are shared at each level multiply when copied. This many repeats are written out. */
const MAX_REPEATS = 100_000;

/** A field that holds what an edit replaces, or a list of edits. */
const EDIT_FIELD =
  /^(?:old|before$|search$|find$|original|edits$|hunks$|structuredPatch$|changes$)/;

/**
 * A masked, JSON-safe copy of any value. It never throws. As in JSON, `undefined` is left out of an
 * object and is `null` elsewhere; what else JSON cannot hold becomes a short description.
 */
export function redactValue(value: unknown, given?: RedactOptions): unknown {
  let options = given;
  const ancestors = new Set<object>();
  const seen = new Set<object>();
  let repeats = 0;

  // It takes a reader, since a getter or proxy may throw, and that must cost only the one value.
  function copy(read: () => unknown, holder?: Holder): unknown {
    try {
      const item = read();

      if (item === undefined || item === null || typeof item === "boolean") return item;
      // JSON has no NaN, infinity or negative zero.
      if (typeof item === "number")
        return Number.isFinite(item) ? maskedField(item || 0, holder, options) : String(item);
      if (typeof item === "function") return "[function]";
      if (typeof item === "string") return maskedField(item, holder, options);
      if (typeof item === "bigint" || typeof item === "symbol")
        return copy(() => String(item), holder);

      if (ancestors.has(item)) return "[circular]";
      if (ancestors.size >= MAX_DEPTH) return "[nested too deeply]";
      if (seen.has(item) && ++repeats > MAX_REPEATS) return "[repeated]";

      const outer = options;
      seen.add(item);
      ancestors.add(item);
      try {
        return copyObject(item, holder);
      } finally {
        ancestors.delete(item);
        options = outer;
      }
    } catch {
      return "[unreadable]";
    }
  }

  function copyObject(item: object, holder: Holder | undefined): unknown {
    if (ArrayBuffer.isView(item) || item instanceof ArrayBuffer)
      return `[${item.byteLength} bytes]`;
    if (item instanceof RegExp || item instanceof String) return copy(() => String(item), holder);

    if (Array.isArray(item) || item instanceof Set) {
      const list: readonly unknown[] = item instanceof Set ? [...item] : item;

      return Object.keys(list).map((index) => copy(() => Reflect.get(list, index), holder) ?? null);
    }

    if (item instanceof Map) return copyFields([...item.keys()], (key) => item.get(key), holder);

    const toJSON: unknown = Reflect.get(item, "toJSON");
    if (typeof toJSON === "function") return copy(() => toJSON.call(item), holder);

    const hidden = item instanceof Error ? ["name", "message", "cause"] : [];

    return copyFields(
      [...new Set([...hidden, ...Object.keys(item)])],
      (key) => Reflect.get(item, key),
      holder,
    );
  }

  function copyFields<Key>(
    keys: readonly Key[],
    read: (key: Key) => unknown,
    outer: Holder | undefined,
  ): object {
    const fields = new Map<string, unknown>();
    if (keys.some((key) => typeof key === "string" && EDIT_FIELD.test(key)))
      options = forOneEdit(options);

    const sibling = (name: string) => {
      const key = keys.find((each) => each === name);
      return key === undefined ? undefined : read(key);
    };

    for (const key of keys) {
      const field = copy(
        () => read(key),
        typeof key === "string" ? holderOf(key, sibling, outer) : undefined,
      );
      if (field === undefined) continue;

      const label = copy(() => key) ?? null;
      let name = typeof label === "string" ? label : JSON.stringify(label);

      // Two keys can be masked alike, and neither value may be lost.
      while (fields.has(name)) name += ` (${fields.size + 1})`;

      fields.set(name, field);
    }

    // Unlike assignment, this makes `__proto__` an ordinary key.
    return Object.fromEntries(fields);
  }

  return copy(() => value) ?? null;
}
