import type { FormatReader } from "../../writer/adapter.ts";

/** A lead that stray records, such as JSON log lines, do not overturn. */
const DECISIVE_LEAD = 24;

/** Adds up what records say for each format. */
export function createDetector<Reader extends FormatReader>(readers: readonly Reader[]) {
  const tallies = readers.map((reader) => ({ reader, points: 0 }));

  function ranking() {
    const [first, second] = tallies.toSorted((a, b) => b.points - a.points);
    return { first, lead: (first?.points ?? 0) - (second?.points ?? 0) };
  }

  return {
    /** Gives the format once there is no more doubt. Saved message lists look alike for long. */
    push(record: unknown): Reader | undefined {
      for (const tally of tallies) tally.points += tally.reader.detect(record);
      const { first, lead } = ranking();
      return lead >= DECISIVE_LEAD ? first?.reader : undefined;
    },

    best(): Reader | undefined {
      const { first } = ranking();
      return first && first.points > 0 ? first.reader : undefined;
    },
  };
}
