import { redact } from "./redact.ts";
import { DEFAULT_MASK, type RedactOptions } from "./scan.ts";
import { isSecretName } from "./secret-name.ts";

const MAX_DEPTH = 100;

/** Objects that are shared at each level multiply when copied. This many repeats are written out. */
const MAX_REPEATS = 100_000;

/** Under a secret's name these say only whether there is one. */
const TELLS_NOTHING: readonly unknown[] = [null, true, false, ""];

/**
 * A masked, JSON-safe copy of any value. It never throws. As in JSON, `undefined` is left out of an
 * object and is `null` elsewhere; what else JSON cannot hold becomes a short description.
 */
export function redactValue(value: unknown, options?: RedactOptions): unknown {
  const ancestors = new Set<object>();
  const seen = new Set<object>();
  let repeats = 0;

  // It takes a reader, since a getter or proxy may throw, and that must cost only the one value.
  function copy(read: () => unknown): unknown {
    try {
      const item = read();

      if (item === undefined || item === null || typeof item === "boolean") return item;
      // JSON has no NaN, infinity or negative zero.
      if (typeof item === "number") return Number.isFinite(item) ? item || 0 : String(item);
      if (typeof item === "function") return "[function]";
      if (typeof item === "string") return redact(item, options);
      if (typeof item === "bigint" || typeof item === "symbol") return copy(() => String(item));

      if (ancestors.has(item)) return "[circular]";
      if (ancestors.size >= MAX_DEPTH) return "[nested too deeply]";
      if (seen.has(item) && ++repeats > MAX_REPEATS) return "[repeated]";

      seen.add(item);
      ancestors.add(item);
      try {
        return copyObject(item);
      } finally {
        ancestors.delete(item);
      }
    } catch {
      return "[unreadable]";
    }
  }

  function copyObject(item: object): unknown {
    if (ArrayBuffer.isView(item) || item instanceof ArrayBuffer)
      return `[${item.byteLength} bytes]`;
    if (item instanceof RegExp || item instanceof String) return copy(() => String(item));

    if (Array.isArray(item) || item instanceof Set) {
      const list: readonly unknown[] = item instanceof Set ? [...item] : item;

      return Object.keys(list).map((index) => copy(() => Reflect.get(list, index)) ?? null);
    }

    if (item instanceof Map) return copyFields([...item.keys()], (key) => item.get(key));

    const toJSON: unknown = Reflect.get(item, "toJSON");
    if (typeof toJSON === "function") return copy(() => toJSON.call(item));

    const hidden = item instanceof Error ? ["name", "message", "cause"] : [];

    return copyFields([...new Set([...hidden, ...Object.keys(item)])], (key) =>
      Reflect.get(item, key),
    );
  }

  function copyFields<Key>(keys: readonly Key[], read: (key: Key) => unknown): object {
    const fields = new Map<string, unknown>();

    for (const key of keys) {
      const field = copy(() => read(key));
      if (field === undefined) continue;

      const label = copy(() => key) ?? null;
      let name = typeof label === "string" ? label : JSON.stringify(label);
      const isSecret = isSecretName(name);

      // Two keys can be masked alike, and neither value may be lost.
      while (fields.has(name)) name += ` (${fields.size + 1})`;

      fields.set(name, isSecret ? hide(field) : field);
    }

    // Environments and headers often come as a list of `{ name, value }`.
    const name = fields.get("name") ?? fields.get("key");
    if (typeof name === "string" && isSecretName(name) && fields.has("value")) {
      fields.set("value", hide(fields.get("value")));
    }

    // Unlike assignment, this makes `__proto__` an ordinary key.
    return Object.fromEntries(fields);
  }

  function hide(field: unknown): unknown {
    return TELLS_NOTHING.includes(field) ? field : (options?.mask ?? DEFAULT_MASK);
  }

  return copy(() => value) ?? null;
}
