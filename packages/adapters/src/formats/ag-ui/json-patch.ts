import { isEqual, isRecord } from "@stepfold/core/internal";
import { asFields, asText } from "../../writer/fields.ts";

type Edit = "add" | "replace" | "remove";

const MAX_DEPTH = 200;

function pathOf(pointer: unknown): string[] {
  const [root, ...keys] = asText(pointer)?.split("/") ?? [];
  if (root !== "" || keys.length > MAX_DEPTH) throw new Error("a path is not a JSON Pointer");
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function indexIn(list: readonly unknown[], key: string, spare: 0 | 1): number {
  const index = key === "-" ? list.length : /^(?:0|[1-9]\d*)$/.test(key) ? Number(key) : Infinity;
  if (index >= list.length + spare) throw new Error(`there is no item "${key}"`);
  return index;
}

function child(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return parent[indexIn(parent, key, 0)];
  if (isRecord(parent) && Object.hasOwn(parent, key)) return parent[key];
  throw new Error(`there is no field "${key}"`);
}

function edited(parent: unknown, [key, ...rest]: string[], edit: Edit, value?: unknown): unknown {
  if (key === undefined) return value;

  const isLast = rest.length === 0;
  const inserts = isLast && edit === "add";
  const next = inserts ? value : edited(child(parent, key), rest, edit, value);
  const members = isLast && edit === "remove" ? [] : [next];

  if (Array.isArray(parent))
    return parent.toSpliced(indexIn(parent, key, 1), inserts ? 0 : 1, ...members);
  if (!isRecord(parent)) throw new Error(`there is no field "${key}"`);

  const copy = { ...parent, [key]: next };
  if (members.length === 0) delete copy[key];
  return copy;
}

function applyOperation(document: unknown, operation: unknown): unknown {
  const { op, path: pointer, from, value } = asFields(operation);
  const path = pathOf(pointer);

  if (op === "add" || op === "replace" || op === "remove") return edited(document, path, op, value);
  if (op === "copy" || op === "move") {
    const source = pathOf(from);
    const rest = op === "move" ? edited(document, source, "remove") : document;
    return edited(rest, path, "add", source.reduce(child, document));
  }
  if (op !== "test") throw new Error("an operation is unknown");
  if (!isEqual(path.reduce(child, document), value)) throw new Error("a test failed");
  return document;
}

/** Applies an RFC 6902 patch to a copy, which shares all that did not change. It throws if it cannot. */
export function applyPatch(document: unknown, patch: readonly unknown[]): unknown {
  return patch.reduce(applyOperation, document);
}
