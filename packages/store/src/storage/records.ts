import { asFields, isRecord, type Fields } from "@stepfold/core/internal";
import type { ActivityStorage } from "../options/options.ts";
import { messageOf, type Context } from "../state/state.ts";

/** The version of every record that is written. Each earlier one is read too. */
const FORMAT = 2;

export type Read<Value> =
  | { readonly state: "found"; readonly value: Value }
  /** `unknown`: it could not be read now, so nothing may be concluded. */
  | { readonly state: "missing" | "corrupt" | "newer" | "unknown"; readonly value?: undefined };

/** Gives what a record holds, or undefined where it is damaged. */
type Check<Value> = (fields: Fields, raw: string) => Value | undefined;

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

const isFull = (error: unknown) =>
  /quota/i.test(`${String(asFields(error)["name"])} ${messageOf(error)}`);

export const recordText = (fields: Fields) => JSON.stringify({ format: FORMAT, ...fields });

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

/**
 * One session's versioned records. Nothing here throws: each failure becomes a diagnostic. A write
 * or a removal reaches the storage before its call returns, since the page may be about to go.
 */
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
  /** The last change to each key that is under way. */
  const changes = new Map<string, Promise<boolean>>();
  const reported = new Set<string>();
  let isSync = false;
  let failure: "full" | "failed" = "failed";

  async function attempt(what: string, action: () => unknown): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      failure = isFull(error) ? "full" : "failed";
      // A full storage refuses every record of a save, which is one fault.
      const fault = failure === "full" ? failure : what;
      const message = `Could not ${what}: ${messageOf(error)}`;
      if (!reported.has(fault)) report({ code: "storage-failed", message, sessionId });
      reported.add(fault);
      return false;
    }
  }

  /** Two changes to one key may arrive in either order, so the later is then made once more. */
  function change(verb: string, key: string, action: () => unknown): Promise<boolean> {
    const run = () => attempt(`${verb} "${key}"`, action);
    const earlier = isSync ? undefined : changes.get(key);
    const done: Promise<boolean> = (
      earlier ? Promise.all([earlier, run()]).then(run) : run()
    ).finally(() => changes.get(key) === done && changes.delete(key));

    changes.set(key, done);
    return done;
  }

  function parse<Value>(key: string, raw: string, check: Check<Value>): Read<Value> {
    const record = parsed(raw);
    const format = asFields(record)["format"];
    if (typeof format === "number" && format > FORMAT) {
      const message = `"${key}" has format ${format}, and this version reads up to ${FORMAT}. It is left untouched.`;
      if (!newer.has(key)) report({ code: "storage-newer", message, sessionId });
      newer.add(key);
      return { state: "newer" };
    }

    const isKnown = isRecord(record) && (format === 1 || format === FORMAT);
    const value = isKnown ? check(record, raw) : undefined;
    if (value !== undefined) return { state: "found", value };

    const message = `"${key}" cannot be read. If it is written again, a copy is kept as "${key}${BACKUP}".`;
    if (!corrupt.has(key)) report({ code: "storage-corrupt", message, sessionId });
    corrupt.set(key, raw);
    return { state: "corrupt" };
  }

  return {
    canList: typeof storage.keys === "function" || storage.length !== undefined,
    /** The storage has been seen to answer at once. */
    isSync: () => isSync,
    /** The cause of the last failure. */
    failure: () => failure,

    /** Waits for the changes that are under way. A fault that comes back after this is told again. */
    async settle(): Promise<void> {
      while (changes.size > 0) await Promise.all(changes.values());
      reported.clear();
    },

    async read<Value>(path: readonly string[], check: Check<Value>): Promise<Read<Value>> {
      const key = keyOf(path);
      let result: Read<Value> = { state: "unknown" };

      await attempt(`read "${key}"`, async () => {
        const pending = storage.getItem(key);
        isSync = typeof pending !== "object" || pending === null;
        const raw = await pending;
        result = raw === null || raw === undefined ? { state: "missing" } : parse(key, raw, check);
      });
      return result;
    },

    async write(path: readonly string[], fields: Fields): Promise<boolean> {
      const key = keyOf(path);
      if (newer.has(key)) return false;

      return change("write", key, async () => {
        const unreadable = corrupt.get(key);
        if (unreadable !== undefined) await storage.setItem(key + BACKUP, unreadable);
        corrupt.delete(key);
        await storage.setItem(key, recordText(fields));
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
      await change("remove", key, () =>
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
