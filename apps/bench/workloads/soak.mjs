import { atMost } from "../harness/report.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

const SESSIONS = 20;
const EVENTS = 5000;

/** 100,000 events through 20 sessions, which are then deleted; and the same again. */
export async function soak({ open }) {
  const tab = await open(FLOOR);
  const app = await tab.remote("loadSoak");

  async function run(sessions) {
    const start = await tab.heap();
    await app.call("fill", sessions, EVENTS);
    const full = await tab.heap();
    await app.call("deleteAll");
    return { start, full, end: await tab.heap() };
  }

  // The heap holds lazy chunks and compiled code too, which take this much use to stop growing. One
  // session at a time leaves no table sized for twenty.
  const warmUp = [];
  for (let session = 0; session < SESSIONS; session++) warmUp.push(await run(1));

  const soaks = Object.entries({ first: await run(SESSIONS), second: await run(SESSIONS) });
  await tab.close();

  return {
    figures: [
      ["Heap, MB", "At the start", "With the sessions", "After deleting them"],
      ["warm-up, first session", ...Object.values(warmUp[0])],
      ["warm-up, last session", ...Object.values(warmUp.at(-1))],
      ...soaks.map(([name, figures]) => [`${name} soak`, ...Object.values(figures)]),
    ],
    targets: soaks.map(([name, { start, end }]) =>
      atMost(`Growth of the heap in the ${name} soak`, (end / start - 1) * 100, 10, "%"),
    ),
  };
}
