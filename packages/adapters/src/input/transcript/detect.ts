import type { FormatReader } from "../../writer/adapter.ts";
import { asFields } from "../../writer/fields.ts";

/** A lead that stray records, such as JSON log lines, do not overturn. */
const DECISIVE_LEAD = 24;

/** The share of a file's records that must fit a format, where none is that format's alone. */
const FITTING_SHARE = 2 / 3;

const LOG_FIELDS = ["level", "levelname", "severity", "msg"];

function isLogLine(record: unknown): boolean {
  const fields = asFields(record);
  return LOG_FIELDS.some((field) => field in fields);
}

/**
 * Adds up what records say for each format. A format of the host's `own` may extend a built-in one,
 * which takes the records that they share for proof. So once it is proven, all that fit it count as 2.
 */
export function createDetector<Reader extends FormatReader>(
  readers: readonly Reader[],
  own: readonly FormatReader[] = [],
) {
  const tallies = readers.map((reader) => ({ reader, points: 0, fitting: 0, isProven: false }));
  let count = 0;

  /** Most formats have a record or two that fit another, so a few that fit say nothing. */
  function ranking() {
    const ranked = tallies.toSorted((a, b) => b.points - a.points);
    const first = ranked.find(
      ({ points, isProven }) => isProven || (points > 0 && points >= count * FITTING_SHARE),
    );
    const rival = ranked.find((tally) => tally !== first);
    return { first, lead: (first?.points ?? 0) - (rival?.points ?? 0) };
  }

  return {
    /** Gives the format once there is no more doubt. Saved message lists look alike for long. */
    push(record: unknown): Reader | undefined {
      if (!isLogLine(record)) count++;
      for (const tally of tallies) {
        const score = tally.reader.detect(record);
        tally.points += score;
        tally.isProven ||= score === 2;
        if (score > 0) tally.fitting++;
        if (tally.isProven && own.includes(tally.reader)) tally.points = 2 * tally.fitting;
      }
      const { first, lead } = ranking();
      return first?.isProven && lead >= DECISIVE_LEAD ? first.reader : undefined;
    },

    best: (): Reader | undefined => ranking().first?.reader,

    /** Whether a record was seen that only this format has. */
    isProven: (name: string) => tallies.some((each) => each.isProven && each.reader.name === name),
  };
}
