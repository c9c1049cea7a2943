import { atMost } from "../harness/report.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

/** 100,000 events through 20 sessions, which are then deleted; and the same again. */
export async function soak({ open }) {
  const tab = await open(FLOOR);
  const app = await tab.remote("loadSoak");

  async function run(sessions) {
    const start = await tab.heap();
    await app.call("fill", sessions, 5000);
    const full = await tab.heap();
    await app.call("deleteAll");
    return { start, full, end: await tab.heap() };
  }

  // A first use loads the lazy chunks, which stay.
  await run(2);
  const soaks = Object.entries({ first: await run(20), second: await run(20) });
  await tab.close();

  return {
    figures: [
      ["Heap, MB", "At the start", "With 20 sessions", "After deleting them"],
      ...soaks.map(([name, { start, full, end }]) => [`${name} soak`, start, full, end]),
    ],
    targets: soaks.map(([name, { start, end }]) =>
      atMost(`Growth of the heap in the ${name} soak`, (end / start - 1) * 100, 10, "%"),
    ),
  };
}
