import { isRecord, type Fields } from "@stepfold/core/internal";
import type { ActivityStorage } from "../options.ts";
import { messageOf, type Context } from "../state/state.ts";

/** The version of every record. A change of format raises it, and adds a migration. */
const FORMAT = 1;

export type Read<Value> =
  | { readonly state: "found"; readonly value: Value }
  /** `unknown`: it could not be read now, so nothing may be concluded. */
  | { readonly state: "missing" | "corrupt" | "newer" | "unknown"; readonly value?: undefined };

const BACKUP = ":corrupt";

/** JSON can hold a number that is read as infinite. */
export const numberOf = (value: unknown) =>
  typeof value === "number" && Number.isFinite(value) ? value : undefined;

/** Undefined where the text is not JSON. */
export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const escape = (part: string) => part.replaceAll("%", "%25").replaceAll(":", "%3A");
const unescape = (part: string) => part.replaceAll("%3A", ":").replaceAll("%25", "%");

/** The parts of each key under a prefix, or undefined where the storage cannot list its keys. */
export async function listKeys(
  storage: ActivityStorage,
  prefix: string,
): Promise<string[][] | undefined> {
  const { length } = storage;
  const keys =
    typeof storage.keys === "function"
      ? [...(await storage.keys())]
      : length === undefined
        ? undefined
        : Array.from({ length }, (_, index) => storage.key?.(index) ?? "");

  const start = `${escape(prefix)}:`;
  return keys
    ?.filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length).split(":").map(unescape));
}

export type Records = ReturnType<typeof openRecords>;

/** One session's versioned records. Nothing here throws: each failure becomes a diagnostic. */
export function openRecords(
  { options, report }: Context,
  storage: ActivityStorage,
  sessionId: string,
) {
  const prefix = options.storagePrefix ?? "stepfold";
  const keyOf = (path: readonly string[]) => [prefix, sessionId, ...path].map(escape).join(":");

  /** What was found under a key and must not simply be written over. */
  const corrupt = new Map<string, string>();
  const newer = new Set<string>();
  let isAsync = false;

  async function attempt(what: string, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      report({
        code: "storage-failed",
        message: `Could not ${what}: ${messageOf(error)}`,
        sessionId,
      });
      return false;
    }
  }

  function parse<Value>(
    key: string,
    raw: string,
    check: (fields: Fields) => Value | undefined,
  ): Read<Value> {
    const record = parsed(raw);
    const format = isRecord(record) ? record["format"] : undefined;
    if (typeof format === "number" && format > FORMAT) {
      const message = `"${key}" has format ${format}, and this version reads up to ${FORMAT}. It is left untouched.`;
      if (!newer.has(key)) report({ code: "storage-newer", message, sessionId });
      newer.add(key);
      return { state: "newer" };
    }

    const value = isRecord(record) && format === FORMAT ? check(record) : undefined;
    if (value !== undefined) return { state: "found", value };

    const message = `"${key}" cannot be read. If it is written again, a copy is kept as "${key}${BACKUP}".`;
    if (!corrupt.has(key)) report({ code: "storage-corrupt", message, sessionId });
    corrupt.set(key, raw);
    return { state: "corrupt" };
  }

  return {
    /** With `hurry` the page is going away, and there is no time to wait for an async read. */
    async read<Value>(
      path: readonly string[],
      check: (fields: Fields) => Value | undefined,
      hurry = false,
    ): Promise<Read<Value>> {
      const key = keyOf(path);
      let result: Read<Value> = { state: "unknown" };

      await attempt(`read "${key}"`, async () => {
        // It is not even begun, since IndexedDB would queue the writes behind it.
        if (hurry && isAsync) return;

        const pending = storage.getItem(key);
        isAsync = typeof pending === "object" && pending !== null;
        const raw = await pending;
        result = raw === null || raw === undefined ? { state: "missing" } : parse(key, raw, check);
      });
      return result;
    },

    async write(path: readonly string[], fields: Fields): Promise<boolean> {
      const key = keyOf(path);
      if (newer.has(key)) return false;

      return attempt(`write "${key}"`, async () => {
        const unreadable = corrupt.get(key);
        if (unreadable !== undefined) await storage.setItem(key + BACKUP, unreadable);
        corrupt.delete(key);
        await storage.setItem(key, JSON.stringify({ format: FORMAT, ...fields }));
      });
    },

    async exists(path: readonly string[]): Promise<boolean> {
      let found = false;
      await attempt(
        `read "${keyOf(path)}"`,
        async () => (found = typeof (await storage.getItem(keyOf(path))) === "string"),
      );
      return found;
    },

    async remove(path: readonly string[]): Promise<void> {
      const key = keyOf(path);
      await attempt(`remove "${key}"`, () =>
        Promise.all([storage.removeItem(key), storage.removeItem(key + BACKUP)]),
      );
    },

    /** The paths of the session's records, where the storage can list them. */
    async paths(): Promise<string[][]> {
      let paths: string[][] = [];
      await attempt("list the keys", async () => {
        const keys = (await listKeys(storage, prefix)) ?? [];
        paths = keys.filter(([session]) => session === sessionId).map((parts) => parts.slice(1));
      });
      return paths;
    },
  };
}
