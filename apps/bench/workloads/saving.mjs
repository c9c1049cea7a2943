import { atMost } from "../harness/report.mjs";
import { createSamples } from "../harness/samples.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

const STORAGES = ["localStorage", "IndexedDB"];

/** The longest task while 1,000 turns are loaded and saved for the first time, and then read back. */
export async function saving({ open, rounds }) {
  const samples = createSamples();

  for (let round = 0; round < rounds; round++) {
    for (const kind of STORAGES) {
      const tab = await open(FLOOR);
      const session = await tab.remote("loadSaving", kind, 1000);

      for (const step of ["save", "restore"])
        samples.add([kind, step], await tab.longestTask(() => session.call(step)));
      await session.call("check");
      await tab.close();
    }
  }

  const target = (name, kind, step) =>
    atMost(`Longest task: ${name}, ${kind}`, [samples.median(kind, step)], 50, " ms");
  return {
    targets: STORAGES.flatMap((kind) => [
      target("the first save of 1,000 turns", kind, "save"),
      target("restoring 1,000 turns", kind, "restore"),
    ]),
  };
}
