import { digest } from "@stepfold/core/internal";
import {
  asFields,
  asList,
  asNumber,
  asText,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { readEnding } from "../../formats/common/noted-ending.ts";

/** Keeps strings, and answers at once, as `localStorage` does. */
export type JournalStorage = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
};

/** What this browser knows of one try at answering a message, beyond what the messages show. */
export type Entry = {
  /** Tells this try from the others. The first has an empty one. */
  readonly suffix: string;
  /** A digest of its answer's id. */
  answer?: string;
  /** `interrupted` from the moment a request leaves, until its response has been seen to end. */
  ending?: Ending;
  /** The `progressOf` its last message at that ending. */
  progress: number;
  /** Whether each answer that has left was an Allow, by a digest of its request's id. */
  sent: Readonly<Record<string, boolean>>;
};

const KEY = "stepfold.chat-journal";
const MOST_ENTRIES = 500;

function readEntry({ suffix, answer, ending, progress, sent }: Fields): Entry {
  return {
    suffix: asText(suffix) ?? "",
    answer: asText(answer),
    ending: readEnding(ending),
    progress: asNumber(progress) ?? 0,
    sent: Object.fromEntries(
      Object.entries(asFields(sent)).map(([request, approved]) => [request, approved === true]),
    ),
  };
}

/**
 * A host may save its messages late, or only on its server. After a reload they could then offer an
 * Allow that has already left, or lack an ending that this browser saw. The journal keeps those two
 * facts. It holds no message, argument or id: only digests, endings and an error's masked words.
 */
export class Journal {
  private readonly chatId: string;
  private readonly storage: JournalStorage | false | undefined;

  constructor(chatId: string, storage: JournalStorage | false | undefined) {
    this.chatId = chatId;
    this.storage = storage;
  }

  keyOf(question: string): string {
    return digest(`${this.chatId} ${question}`);
  }

  /** A page may be refused its storage, or find it full. The messages then speak for themselves. */
  private use<Result>(
    action: (storage: JournalStorage, rows: Fields[]) => Result,
  ): Result | undefined {
    try {
      // A server's process may have a `localStorage`, which all of its users would share.
      const storage = this.storage ?? ("document" in globalThis && localStorage);
      return storage ? action(storage, rowsOf(storage)) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Every chat's entries by key, oldest first. */
  read(): ReadonlyMap<string, readonly Entry[]> {
    const entries = new Map<string, Entry[]>();
    for (const row of this.use((_storage, rows) => rows) ?? []) {
      const key = asText(row["key"]) ?? "";
      entries.set(key, [...(entries.get(key) ?? []), readEntry(row)]);
    }
    return entries;
  }

  write(question: string, { suffix, answer, ending, progress, sent }: Entry): void {
    const key = this.keyOf(question);
    this.use((storage, rows) => {
      const others = rows.filter((row) => row["key"] !== key || row["suffix"] !== suffix);
      const all = [...others, { key, suffix, answer, ending, progress, sent }];
      storage.setItem(KEY, JSON.stringify(all.slice(-MOST_ENTRIES)));
    });
  }
}

function rowsOf(storage: JournalStorage): Fields[] {
  return asList(parsedOrText(storage.getItem(KEY) ?? "[]")).map(asFields);
}
