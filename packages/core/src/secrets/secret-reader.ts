import type { Turn } from "../timeline/turn.ts";
import { asFields, firstChange } from "../timeline/values.ts";
import { createKnownValues } from "./known-values.ts";
import { REACH } from "./pattern.ts";
import { scan, valueAt, withoutColours, type RedactOptions } from "./scan.ts";
import { DATA_FIELDS, holderOf, isSecretField, type Holder } from "./secret-field.ts";
import { STEM } from "./secret-name.ts";
import { JUDGED_LENGTH } from "./secret-value.ts";

/** Work is counted in characters. Visiting a field costs about as much as reading this many. */
const FIELD_COST = 40;

/** A longer text is read in parts of this length. */
const PART = 32_768;

/** A text with none of these names no secret, and they rule it out faster than the patterns can. */
const HINTS =
  `${STEM.source}|[@\\u001b]|-(?<=\\s-)[a-z-]|bearer|login|identified|hook|onnect|PDO|Secure|_user|net user|[?&]\\w|:[56]43|\\tTRUE|\\tFALSE`.split(
    "|",
  );

/** A search for long words alone can skip ahead, so two patterns take a third of the time of one. */
const isLongWord = (hint: string) => /^[\w ]{4,}$/.test(hint);
const LONG_HINT = new RegExp(HINTS.filter(isLongWord).join("|"), "i");
const SHORT_HINT = new RegExp(HINTS.filter((hint) => !isLongWord(hint)).join("|"), "i");

/** A value yet to be read, beside its last version, of which nothing need be read again. */
type Task = {
  readonly value: unknown;
  readonly before?: unknown;
  readonly holder?: Holder;
  /** It may still grow, and so end in half a secret. */
  readonly isOpen?: boolean;
  readonly depth?: number;
  /** In a text, where to go on. */
  readonly from?: number;
};

export type SecretReader = ReturnType<typeof createSecretReader>;

/** Finds the secrets in a session's turns, a bounded amount at a time and the newest first. */
export function createSecretReader(options: RedactOptions | undefined) {
  const known = createKnownValues();
  const seen = new WeakSet<object>();
  const turns: Task[] = [];
  const tasks: Task[] = [];
  let current = { size: 0, options };
  let cost = 0;

  function readText(text: string, task: Task): void {
    const { before, holder, isOpen } = task;
    if (!isOpen && isSecretField(text, holder))
      known.learn(text.replace(/^\w{3,9} (?=\S{12})/, ""));

    const grew = isOpen && typeof before === "string" && before.length < text.length;
    const from = task.from ?? (grew ? Math.max(0, before.length - JUDGED_LENGTH) : 0);
    const part = text.slice(from, from + PART + REACH);
    const isCut = from + part.length < text.length;
    if (isCut) tasks.push({ value: text, isOpen, from: from + PART });

    const isPlain = !options?.patterns && !SHORT_HINT.test(part) && !LONG_HINT.test(part);
    cost += isPlain ? part.length / 8 : part.length;

    for (const found of isPlain ? [] : scan(part, options)) {
      const isWhole = found.end < part.length - 1 || !(isOpen || isCut);
      // What its shape gives away is found wherever it is, and is not worth remembering.
      if (isWhole && found.clue !== "shape") known.learn(valueAt(part, found));
    }
  }

  function readFields(fields: object, { before, holder, isOpen, depth = 0 }: Task): void {
    const old = Array.isArray(before) ? before : asFields(before);

    for (const key of Object.keys(fields)) {
      const value: unknown = Reflect.get(fields, key);
      const previous: unknown = Reflect.get(old, key);
      cost += FIELD_COST;
      if (value === previous || !value || (typeof value === "string" && value.length < 6)) continue;

      const inner = Array.isArray(fields)
        ? holder
        : holderOf(key, (name) => Reflect.get(fields, name), holder);
      tasks.push({ value, before: previous, holder: inner, isOpen, depth: depth + 1 });
    }
  }

  function readTurn({ value, before }: Task): void {
    const [items, old] = [value, before].map((turn) => asFields(turn)["items"]);
    if (!Array.isArray(items)) return;
    seen.add(asFields(value));

    items.forEach((given: unknown, at) => {
      const previous: unknown = Array.isArray(old) ? old[at] : undefined;
      if (given === previous) return;

      const fields = asFields(given);
      const { type, status, streaming } = fields;
      const last = asFields(previous);
      // An answer is not masked on screen, so it can wait until it is whole.
      if (type === "text" && streaming) return;

      const same = last["status"] === status && last["streaming"] === streaming ? last : {};
      const isOpen = streaming === true || (type === "tool" && status === "pending");

      for (const key of DATA_FIELDS) {
        const grows = key === "output" ? status === "running" : isOpen;
        if (fields[key]) tasks.push({ value: fields[key], before: same[key], isOpen: grows });
      }
      cost += FIELD_COST;
    });
  }

  function read(task: Task): void {
    const { value, depth = 0 } = task;
    if (value === task.before) return;

    if (typeof value === "string" || typeof value === "number") readText(String(value), task);
    else if (typeof value === "object" && value && !seen.has(value) && !ArrayBuffer.isView(value)) {
      // Only data that runs deep can hold a cycle, and noting every object would cost memory.
      if (depth > 4) seen.add(value);
      readFields(value instanceof Map ? Object.fromEntries(value) : value, task);
    }
  }

  return {
    known,

    /** Queues the turns that are new, given the list as it last was. Says how many there were. */
    add(list: readonly Turn[], last: readonly Turn[] = []): number {
      const queued = turns.length;

      for (let at = firstChange(last, list); at < list.length; at++) {
        const turn = list[at];
        if (turn === last[at] || typeof turn !== "object" || !turn || seen.has(turn)) continue;
        turns.push({ value: turn, before: last[at]?.id === turn.id ? last[at] : undefined });
      }
      return turns.length - queued;
    },

    /** Reads about `budget` characters, of at most `count` more turns. Says whether any are left. */
    work(budget: number, count = Infinity): boolean {
      cost = 0;

      for (let left = count; cost < budget;) {
        const task = tasks.pop();
        const turn = task || left-- <= 0 ? undefined : turns.pop();
        try {
          if (task) read(task);
          else if (turn) readTurn(turn);
          else break;
        } catch {
          // A getter threw. What cannot be read cannot be shown either.
        }
      }
      return tasks.length + turns.length > 0;
    },

    /** The options that mask all that is known. It is a new object whenever that has grown. */
    masking(): RedactOptions | undefined {
      if (current.size !== known.size())
        current = { size: known.size(), options: { ...options, known } };
      return current.options;
    },
  };
}

/** The masking for whole turns at once: what is a secret in one place is masked in all. */
export function maskingFor(
  turns: readonly Turn[],
  masking: RedactOptions | false | undefined,
): RedactOptions | false | undefined {
  if (masking === false || masking?.known) return masking;

  const reader = createSecretReader(masking);
  reader.add(turns);
  reader.work(Infinity);
  return { ...masking, known: reader.known };
}

/** Whether any of the session's known secrets is in a value. One that cannot be read may hold any. */
export function holdsKnown(value: unknown, masking: RedactOptions | false | undefined): boolean {
  if (!masking || !masking.known) return false;

  try {
    return masking.known.find(withoutColours(JSON.stringify(value))).length > 0;
  } catch {
    return true;
  }
}
