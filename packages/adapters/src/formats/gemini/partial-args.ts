import { isRecord } from "@stepfold/core/internal";
import { asText, type Fields } from "../../writer/fields.ts";

const STEP = /\.([^.[][^.[]*)|\[(\d\d*)\]|\[(["'])(.*?)\3\]/g;

function ownMember(holder: object, key: string | number): unknown {
  return Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined;
}

/** The model chooses the keys, so `__proto__` has to be a key like any other. */
function setMember(holder: object, key: string | number, value: unknown): void {
  const place = Array.isArray(holder) ? Math.min(Number(key) || 0, holder.length) : key;
  Object.defineProperty(holder, place, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

/** Vertex streams arguments as values at JSON paths. Pieces of a string at one path join. */
export function addPartialArg(input: object, piece: Fields): void {
  const path = [...(asText(piece["jsonPath"]) ?? "").matchAll(STEP)].map(
    ([, name, index, , quoted]) => name ?? quoted ?? Number(index),
  );
  let holder = input;

  for (const [depth, key] of path.entries()) {
    const member = ownMember(holder, key);
    const next = path[depth + 1];
    if (next === undefined) {
      const text = asText(piece["stringValue"]);
      const other = piece["numberValue"] ?? piece["boolValue"] ?? null;
      return setMember(holder, key, text === undefined ? other : (asText(member) ?? "") + text);
    }

    const fresh = typeof next === "number" ? [] : {};
    const child: object = isRecord(member) || Array.isArray(member) ? member : fresh;
    if (child === fresh) setMember(holder, key, child);
    holder = child;
  }
}
