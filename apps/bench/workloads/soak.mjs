import { atMost } from "../harness/report.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

/** 100,000 events through 20 sessions, which are then deleted. */
export async function soak({ open }) {
  const tab = await open(FLOOR);
  const app = await tab.remote("loadSoak");

  // The heap also holds compiled code and lazy chunks, which a first use brings in for good.
  await app.call("fill", 2, 5000);
  await app.call("deleteAll");
  const start = await tab.heap();

  await app.call("fill", 20, 5000);
  const full = await tab.heap();
  await app.call("deleteAll");
  const end = await tab.heap();
  await tab.close();

  return {
    figures: [
      ["", "At the start", "With 20 sessions", "After deleting them"],
      ["Heap, MB", start, full, end],
    ],
    targets: [atMost("Growth of the heap", (end / start - 1) * 100, 10, "%")],
  };
}
