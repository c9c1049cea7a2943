import type { RedactOptions, Turn } from "@stepfold/core";
import { createSecretReader, maskedLine, sharedTurn, weakly } from "@stepfold/core/internal";
import type { Entry } from "../library/library.ts";
import { createBreaks } from "../library/pacing.ts";
import { maskingOf } from "../library/secrets.ts";
import { summaryOf } from "../library/summary.ts";
import type { Look } from "../library/thread.ts";
import type { Reading } from "../sources/reading.ts";

const FAULTS_SHOWN = 50;

/** The ids of the turns that belong only to earlier versions. */
function earlierIds({ turns, allTurns }: Reading): string[] {
  const live = new Set(turns.map(({ id }) => id));
  return allTurns.flatMap(({ id }) => (live.has(id) ? [] : id));
}

function faultsOf({ faults }: Reading, redact: RedactOptions) {
  return faults.slice(0, FAULTS_SHOWN).map(({ message, file, line, count }) => ({
    message: maskedLine(message, redact),
    file: file && maskedLine(file, redact),
    // One that sums up several records has no line of its own, and some messages begin with theirs.
    line: count === undefined && !message.startsWith("Line ") ? line : undefined,
  }));
}

/** What the page is told of a session. After its first look, it gets only the turns that changed. */
export function createFeed(reasoning: boolean) {
  // From the time, so that all is new to a page that has outlived its server.
  let clock = Date.now();

  const readerOf = weakly((_entry: Entry) => createSecretReader({}));

  /** A new secret makes a new masking, and with it a new version of every turn. */
  const sharingWith = weakly((redact: RedactOptions) => ({
    /** A turn that changes is a new object, so the order in which they are first seen is a version. */
    versionOf: weakly((_turn: Turn) => ++clock),
    shared: weakly((turn: Turn) => sharedTurn(turn, { reasoning, redact })),
    summary: weakly((look: Look) => summaryOf(look, redact)),
  }));

  /** Every turn's id, with the turn itself where it is newer than `since`. */
  return async (entry: Entry, since: number) => {
    const look = await entry.thread.look(true);
    const { reading, state, problem, generation, modifiedAt } = look;
    const redact = await maskingOf(reading.allTurns, readerOf(entry));
    const { versionOf, shared, summary } = sharingWith(redact);

    const pause = createBreaks();
    const turns: (Turn | string)[] = [];
    for (const turn of reading.allTurns) {
      turns.push(versionOf(turn) > since ? shared(turn) : turn.id);
      await pause();
    }

    return {
      row: { ...summary(look), id: entry.id, name: maskedLine(entry.id, redact) },
      state,
      problem: problem && maskedLine(problem, redact),
      generation,
      modifiedAt,
      // A pipe may have closed since the look was taken.
      isLive: state === "following" || entry.thread.isLive(),
      hideReasoning: !reasoning,
      skipped: reading.skipped,
      faults: faultsOf(reading, redact),
      earlier: earlierIds(reading),
      version: reading.allTurns.reduce((most, turn) => Math.max(most, versionOf(turn)), 0),
      turns,
    };
  };
}
