import { atMost } from "../harness/report.mjs";
import { createSamples } from "../harness/samples.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

/** Times each job at a size and at ten times that, after a round that only warms the code. */
async function timeJobs({ open, rounds }, names, size) {
  const tab = await open(FLOOR);
  const jobs = await tab.remote("loadJobs");
  const samples = createSamples();

  const cases = [];
  for (const name of names) {
    for (const scale of [1, 10]) cases.push([name, scale, await jobs.get(name, size * scale)]);
  }

  for (let round = 0; round <= rounds; round++) {
    for (const [name, scale, job] of cases) {
      // The small input runs ten times, so that both pay for collecting as much garbage.
      const times = 10 / scale;
      await tab.heap();
      const cost = await tab.cpu(async () => {
        for (let count = 0; count < times; count++) await job.call();
      });
      if (round > 0) samples.add([name, scale], cost / times);
    }
  }
  await tab.close();

  return names.map((name) => [samples.median(name, 1), samples.median(name, 10)]);
}

const linear = (what, [small, large]) => atMost(what, large / small, 12, "x");

export async function reduce(bench) {
  const often = { ...bench, rounds: bench.rounds * 3 };
  const [many, one] = await timeJobs(often, ["reduceMany", "reduceOne"], 10_000);
  return {
    figures: [
      ["ms to reduce and group", "10,000 events", "100,000 events"],
      ["in many turns", ...many],
      ["in one turn", ...one],
    ],
    targets: [
      linear("100,000 events against 10,000, in many turns", many),
      linear("100,000 events against 10,000, in one turn", one),
    ],
  };
}

export async function redact(bench) {
  const [times] = await timeJobs(bench, ["redact"], 1e6);
  return {
    figures: [
      ["ms", "1 MB", "10 MB"],
      ["`redact`", ...times],
    ],
    targets: [linear("10 MB against 1 MB", times)],
  };
}
