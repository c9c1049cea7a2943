import { above, atMost, headline } from "../harness/report.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

const SESSIONS = 20;
const EVENTS = 5000;

/** The heap holds lazy chunks and the tables of weak caches, which grow at first. */
const WARM_UP = 1;
const SOAKS = 3;
const LEAKING = 2;

/** More growth than this, in MB a soak, is a leak. */
const LIMIT = 0.1;

/** The slope of the least-squares line through evenly spaced values. */
function slopeOf(values) {
  const offsets = values.map((_, at) => at - (values.length - 1) / 2);
  const weigh = (all) => all.reduce((sum, value, at) => sum + value * offsets[at], 0);
  return weigh(values) / weigh(offsets);
}

/** Again and again, 100,000 events through 20 sessions, which are then deleted. Then with a leak. */
export async function soak({ open }) {
  const tab = await open(FLOOR);
  const app = await tab.remote("loadSoak");

  /** The heap before the first soak, and after each. */
  async function run(soaks, { leaks = false } = {}) {
    const heaps = [await tab.retained()];
    for (let index = 0; index < soaks; index++) {
      await app.call("fill", SESSIONS, EVENTS);
      if (leaks) await app.call("leakOneSession");
      await app.call("deleteAll");
      heaps.push(await tab.retained());
    }
    return heaps;
  }

  const warmUp = await run(WARM_UP);
  const sound = await run(SOAKS);
  const leaking = await run(LEAKING, { leaks: true });
  await tab.close();

  const row = (name, heaps) => [name, ...sound.map((_, at) => heaps[at])];
  const head = sound.map((_, at) => (at === 0 ? "At the start" : `After soak ${at}`));
  return {
    figures: [
      ["Heap, MB", ...head],
      row("Warm-up", warmUp),
      row("Stepfold", sound),
      row("With a planted leak", leaking),
    ],
    targets: [
      headline(atMost("Growth of the heap with each soak", slopeOf(sound), LIMIT, " MB")),
      headline(above("The same with a planted leak", slopeOf(leaking), LIMIT, " MB")),
    ],
  };
}
