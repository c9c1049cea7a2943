import { maskedLine } from "@stepfold/core/internal";
import type { Place, Source } from "../sources/find-sources.ts";
import { isPipe } from "../sources/read-source.ts";
import { createCatalogue } from "./catalogue.ts";
import { fileThread, type Held } from "./file-thread.ts";
import { createBreaks, createLane, restUntil } from "./pacing.ts";
import { pipeThread } from "./pipe-thread.ts";
import { maskingOf } from "./secrets.ts";
import { createShelf } from "./shelf.ts";
import { sieveOf, type Sieve } from "./sieve.ts";
import { summaryOf, type Summary } from "./summary.ts";
import type { Look, Status, Thread } from "./thread.ts";

/** Larger files are read beside the others, so that one of them does not hold up the list. */
const LARGE_BYTES = 4e6;

/** About as many rows as a tall window shows. */
const SCREENFUL = 12;

const LEAST_SCAN_GAP_MS = 500;

/** `name` is the id, masked for display. */
export type Row = Summary & { readonly id: string; readonly name: string };

/** A file that may be a session, and the little that is kept of it. */
export type Entry = {
  readonly id: string;
  readonly source: Source;
  readonly thread: Thread;
  status: Status;
  /** The stamp that `row` and `sieve` are of. */
  summarised?: string;
  /** Absent while it is unread, and where it is no transcript or is gone. */
  row?: Row;
  sieve?: Sieve;
  /** Rises whenever `row` changes. */
  version: number;
  pending?: Promise<void>;
  restsUntil: number;
};

export type LibraryOptions = {
  readonly follows: boolean;
  /** Hears of each file once, when it has first been read. */
  readonly onFirstLook: (entry: Entry, look: Look) => void;
  /** Hears of a folder that cannot be searched, and of a session that no row can be made of. */
  readonly onError: (path: string, error: unknown) => void;
};

export type Library = ReturnType<typeof createLibrary>;

const isStale = ({ status, summarised }: Entry) => status.stamp !== summarised;
const byAge = (a: Entry, b: Entry) => b.status.modifiedAt - a.status.modifiedAt;

/**
 * The sessions in some places. Each is read once for its row, the newest first, and let go. It has
 * no timer: folders are searched again only while someone asks.
 */
export function createLibrary(places: readonly Place[], options: LibraryOptions) {
  const { follows, onFirstLook, onError } = options;
  const findNew = createCatalogue(places, onError);
  const shelf = createShelf<Held>();

  /** In the order in which they were found. */
  const entries = new Map<string, Entry>();
  /** Files that turn up later go at the end, so that a search under way keeps its place. */
  const newestFirst: Entry[] = [];

  // From the time, so that a page that outlives its server is told from one that is up to date.
  const firstVersion = Date.now();
  let version = firstVersion;
  let scanning: Promise<void> | undefined;
  let screenful: Promise<void> | undefined;
  let hold: Promise<unknown> | undefined;
  let nextScanAt = 0;
  const urgent = new Set<Promise<unknown>>();

  async function read(entry: Entry): Promise<void> {
    const { id, source, thread } = entry;
    const isFirst = entry.summarised === undefined;
    const isNamed = !source.realPath;
    const start = performance.now();

    // The newest is the one that the page opens.
    const look = await thread.look(isFirst && entry === newestFirst[0]);
    const { allTurns } = look.reading;
    const isAwaited = isNamed && look.state !== "stopped" && thread.isLive();
    const isListed = look.state !== "deleted" && (allTurns.length > 0 || isAwaited);

    const redact = await maskingOf(allTurns);
    entry.sieve = isListed ? await sieveOf(allTurns, entry.status.size) : undefined;
    entry.row = isListed
      ? { ...summaryOf(look, redact), id, name: maskedLine(id, redact) }
      : undefined;
    entry.version = ++version;
    entry.summarised = look.stamp;
    entry.status = thread.status();
    entry.restsUntil = restUntil(start);
    if (isFirst) onFirstLook(entry, look);
  }

  /** Resolves once the entry has a row that is as new as can be afforded, or is known to have none. */
  async function summarise(entry: Entry): Promise<void> {
    if (!isStale(entry) || performance.now() < entry.restsUntil) return;

    entry.pending ??= read(entry)
      .catch((error: unknown) => {
        entry.summarised = entry.status.stamp;
        onError(entry.source.path, error);
      })
      .finally(() => (entry.pending = undefined));
    await entry.pending;
  }

  /** What the user is waiting for comes before the list. */
  async function inBackground(entry: Entry): Promise<void> {
    await Promise.allSettled(urgent);
    await summarise(entry);
  }

  /** Beside a large file, each step of a small one waits for a chunk of it. So these few go before any. */
  async function readScreenful(due: readonly Entry[]): Promise<void> {
    for (const entry of due.slice(0, SCREENFUL)) await inBackground(entry);
  }

  async function afterScreenful(entry: Entry): Promise<void> {
    await screenful;
    await hold;
    await inBackground(entry);
  }
  const [small, large] = [createLane(afterScreenful), createLane(afterScreenful)];

  function entryOf(source: Source): Entry {
    const isPiped = !source.realPath && isPipe(source);
    const thread = isPiped ? pipeThread(source) : fileThread(source, follows, shelf);
    return { id: source.id, source, thread, status: thread.status(), version: 0, restsUntil: 0 };
  }

  async function scan(): Promise<void> {
    const start = performance.now();
    const pause = createBreaks();

    for (const entry of newestFirst) {
      if (entry.thread.isLive() || !entry.source.realPath) entry.status = entry.thread.status();
      await pause();
    }

    const found = follows || nextScanAt === 0 ? findNew().map(entryOf) : [];
    for (const entry of found) entries.set(entry.id, entry);
    for (const entry of found.toSorted(byAge)) newestFirst.push(entry);

    const due = newestFirst.filter(isStale).toSorted(byAge);
    const smallDue = due.filter(({ status }) => status.size < LARGE_BYTES);
    screenful ??= readScreenful(smallDue);
    small.take(smallDue);
    large.take(due.filter(({ status }) => status.size >= LARGE_BYTES));

    // Searching the folders takes a twentieth of the time at most.
    const now = performance.now();
    nextScanAt = now + Math.max(LEAST_SCAN_GAP_MS, (now - start) * 20);
  }

  /** Resolves once every file that was noticed has been read. */
  async function idle(): Promise<void> {
    await Promise.all([small.idle(), large.idle()]);
  }

  return {
    entries,
    newestFirst,
    summarise,
    idle,
    firstVersion,
    version: () => version,

    /** Notices what has changed, come and gone, unless it has just done so, and begins to read it. */
    async refresh(): Promise<void> {
      if (performance.now() < nextScanAt) return;
      await (scanning ??= scan().finally(() => (scanning = undefined)));
    },

    /** No other file is begun until this work is done. */
    first<Result>(work: Promise<Result>): Promise<Result> {
      urgent.add(work);
      return work.finally(() => urgent.delete(work));
    },

    /** Until then, no file is begun but those of the first screen, and those that are asked for. */
    holdUntil(then: Promise<unknown>): void {
      hold = then;
    },

    /** Resolves once the list has its first screen: for a short list, that is all of it. */
    async firstScreen(): Promise<void> {
      await (newestFirst.length > SCREENFUL ? screenful : idle());
    },

    /** Whether any row is still to come, or may still change. */
    isLive: () => follows || newestFirst.some((entry) => isStale(entry) || entry.thread.isLive()),
  };
}
