import type { Turn } from "@stepfold/core";
import { asFields, shareTurn } from "@stepfold/core/internal";
import { fileProblem } from "../sources/file-problem.ts";
import type { Source } from "../sources/find-sources.ts";
import { readFiles } from "../sources/read-source.ts";
import { lastTimeOf, NoTranscript, NOTHING_READ, type Reading } from "../sources/reading.ts";
import { filesOf, type SessionFiles } from "../sources/session-files.ts";
import { stillGoing } from "../sources/still-going.ts";
import { restUntil } from "./pacing.ts";
import type { Shelf } from "./shelf.ts";
import type { Look, Status, Thread } from "./thread.ts";

/** No file says that its agent was killed, so only a recent write shows that it runs. */
const STILL_MS = 30_000;
/** After so long with no write, a session is read like any saved one. */
const QUIET_MS = 10 * 60_000;

function stateSince(writtenAt: number) {
  const age = Date.now() - writtenAt;
  return age > QUIET_MS ? "quiet" : age > STILL_MS ? "still" : "following";
}

export type Held = {
  readonly look: Look;
  /** What it amounts to if nothing more is written. */
  readonly final: Reading;
  readonly size: number;
  /** A large file that keeps growing is not read again before this. */
  readonly restsUntil: number;
};

type Found = Status & ({ files: SessionFiles; state: Look["state"] } | { error: unknown });

/** The same reading, with the old object for each turn and item that has not changed. */
function shared(reading: Reading, before: Reading | undefined): Reading {
  if (!before) return reading;

  function share(list: "turns" | "allTurns"): Turn[] {
    const byId = new Map(before?.[list].map((turn) => [turn.id, turn]));
    return reading[list].map((turn) => shareTurn(byId.get(turn.id), turn));
  }
  return { ...reading, turns: share("turns"), allTurns: share("allTurns") };
}

/** Tells one session from another in the same file. An agent that saves by rewriting keeps this. */
function openingOf({ allTurns: [first] }: Reading): string | undefined {
  const request = first?.items.find((item) => item.type === "user");
  return request && JSON.stringify([first?.id, first?.startedAt, request.text.slice(0, 200)]);
}

/**
 * A saved session. It is read whole again whenever its files have changed, so a followed one shows
 * what every other command would, whether it was added to, rewritten or given a new subagent.
 */
export function fileThread(source: Source, follows: boolean, shelf: Shelf<Held>): Thread {
  let pending: Promise<Held> | undefined;
  let progress = 1;
  let last: { readonly size: number; readonly opening?: string } | undefined;
  let generation = 0;
  let firstStamp: string | undefined;

  function find(): Found {
    try {
      const files = filesOf(source);
      firstStamp ??= files.stamp;
      const state = follows ? stateSince(files.modifiedAt) : "read";
      const { size, modifiedAt } = files;
      return { files, state, size, modifiedAt, stamp: `${state} ${files.stamp}` };
    } catch (error) {
      return { error, stamp: String(error), size: 0, modifiedAt: 0 };
    }
  }

  function noteRead(size: number, reading: Reading): void {
    const opening = openingOf(reading);
    if (last && (size < last.size || (last.opening && opening !== last.opening))) generation++;
    last = { size, opening };
  }

  /** What was shown before stays, with nothing in it running. */
  function lost({ stamp }: Status, error: unknown, before: Held | undefined): Held {
    const { final = NOTHING_READ, size = 0 } = before ?? {};
    const isDeleted = /^ENO(?:ENT|TDIR)$/.test(String(asFields(error)["code"]));
    const look: Look = {
      reading: final,
      state: isDeleted ? "deleted" : "stopped",
      problem: fileProblem(source.path, error),
      modifiedAt: before?.look.modifiedAt ?? 0,
      generation,
      stamp,
    };
    return { look, final, size, restsUntil: 0 };
  }

  async function read(found: Found, before: Held | undefined): Promise<Held> {
    if ("error" in found) return lost(found, found.error, before);

    const { files, state, size, modifiedAt, stamp } = found;
    const start = performance.now();

    function hold(final: Reading, shown: Reading, more?: Partial<Look>): Held {
      noteRead(files.main.stats.size, final);
      const reading = shared(shown, before?.look.reading);
      const look = { reading, state, generation, modifiedAt, stamp, ...more };
      return { look, final: shown === final ? reading : final, size, restsUntil: restUntil(start) };
    }

    try {
      progress = 0;
      const { reading, unended } = await readFiles(files, (bytes) => (progress = bytes / size));
      if (state === "read" || state === "quiet") return hold(reading, reading);

      // A copy of an old session is a new file. Until it is seen to change, its own times count.
      const lastAt = files.stamp === firstStamp ? lastTimeOf(reading) : undefined;
      return lastAt && stateSince(lastAt) === "quiet"
        ? hold(reading, reading, { state: "quiet", modifiedAt: lastAt })
        : hold(reading, stillGoing(reading, unended));
    } catch (error) {
      if (!(error instanceof NoTranscript)) return lost(found, error, before);

      // An empty file that is followed has only not begun.
      const problem = follows && size === 0 ? undefined : fileProblem(source.path, error);
      return hold(NOTHING_READ, NOTHING_READ, { problem, isForeign: true });
    } finally {
      progress = 1;
    }
  }

  return {
    status() {
      const { stamp, size, modifiedAt } = find();
      return { stamp, size, modifiedAt };
    },

    async look(keeps) {
      const before = shelf.get(source);
      const found = find();
      const isCurrent =
        before &&
        (before.look.stamp === found.stamp || (follows && performance.now() < before.restsUntil));

      const held = isCurrent
        ? before
        : await (pending ??= read(found, before).finally(() => (pending = undefined)));
      if (keeps || (before && !isCurrent)) shelf.put(source, held, held.size);
      return held.look;
    },

    progress: () => progress,
    isLive: () => follows,
  };
}
