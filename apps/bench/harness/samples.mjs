const DELTAS = 50;
const BATCH = 10;

/** A slow kit's cost is plain after fewer deltas. */
const ENOUGH_MS = 700;

/** The mean CPU time of a delta. Between batches, the page is checked to hold the text. */
export async function deltaCost(tab, chat) {
  let count = 0;
  let total = 0;

  for (; count < DELTAS && total < ENOUGH_MS; count += BATCH) {
    total += await tab.cpu(() => chat.call("stream", BATCH));
    await chat.call("check");
  }
  return total / count;
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Collects figures under a key of several parts, and gives their medians. */
export function createSamples() {
  const all = new Map();

  return {
    add(key, value) {
      all.set(key.join(), [...(all.get(key.join()) ?? []), value]);
    },

    median(...key) {
      const values = all.get(key.join());
      return values && median(values);
    },
  };
}
