import { setTimeout as sleep } from "node:timers/promises";
import { atLeast, atMost, headline } from "../harness/report.mjs";
import { createSamples, deltaCost } from "../harness/samples.mjs";
import { STEPFOLD } from "../harness/set-ups.mjs";

/** A set-up that takes this long to open is measured once, or the run would take twice as long. */
const SLOW_MS = 3000;

const SIZES = [10, 1000, 10_000, 100_000].map((count) => ({
  name: `${count.toLocaleString("en")} turns`,
  count,
}));

/** Waits until the page has read its history for secrets, and so uses next to no CPU. */
async function untilQuiet(tab) {
  while ((await tab.cpu(() => sleep(200))) > 2);
}

/** Opening a long conversation in a fresh page, and a delta at its end. */
export async function turns({ open, peers, pick, rounds }) {
  const counts = pick(SIZES).map(({ count }) => count);
  const samples = createSamples();
  const cases = [
    ...STEPFOLD.flatMap((setUp) => counts.map((count) => [setUp, count])),
    ...peers.map((setUp) => [setUp, 1000]),
  ];

  for (let round = 0; round < rounds; round++) {
    for (const [setUp, count] of cases) {
      if (peers.includes(setUp) && samples.median(setUp.id, count, "open") > SLOW_MS) continue;
      if (count === 100_000 && round > 0) continue;
      const add = (figure, value) => samples.add([setUp.id, count, figure], value);

      const tab = await open(setUp);
      const chat = await tab.remote("prepare", setUp.id, { turns: count, work: "usual" });
      const data = await tab.heap();
      add("open", await tab.cpu(() => chat.call("open")));
      await chat.call("check");
      add("heap", (await tab.heap()) - data);

      await chat.call("stream", 10);
      add("delta", await deltaCost(tab, chat));

      if (count === 10 || count === 100_000) {
        await untilQuiet(tab);
        add("later", await deltaCost(tab, chat));
      }
      await tab.close();
    }
  }

  const ours = (count, figure) => STEPFOLD.map(({ id }) => samples.median(id, count, figure));
  const growth = (from, to, figure) =>
    ours(to, figure).map((value, path) => value / ours(from, figure)[path]);

  function lead(what, figure, limit) {
    if (peers.length === 0) return [];
    const best = Math.min(...peers.map(({ id }) => samples.median(id, 1000, figure)));
    const leads = ours(1000, figure).map((value) => best / value);
    return [headline(atLeast(`${what}, lead over the best peer`, leads, limit, "x"))];
  }

  return {
    figures: [
      ["", "Turns", "Open, ms", "Heap, MB", "Delta, ms", "A later delta, ms"],
      ...cases.map(([{ id, name }, count]) => [
        name,
        count.toLocaleString("en"),
        ...["open", "heap", "delta", "later"].map((figure) => samples.median(id, count, figure)),
      ]),
    ],
    targets: [
      atMost("A delta at 1,000 turns, against 10", growth(10, 1000, "delta"), 1.25, "x"),
      headline(
        atMost("A delta at 100,000 turns, against 10", growth(10, 100_000, "delta"), 1.25, "x"),
      ),
      headline(
        atMost("The same once the history is read", growth(10, 100_000, "later"), 1.25, "x"),
      ),
      ...lead("A delta at 1,000 turns", "delta", 5),
      ...lead("Opening 1,000 turns", "open", 8),
      atMost("Heap beyond the data at 1,000 turns", ours(1000, "heap"), 10, " MB"),
      atMost("Opening 10,000 turns, against 1,000", growth(1000, 10_000, "open"), 2, "x"),
    ].filter(({ isMeasured }) => isMeasured),
  };
}
