// A page in a process of its own, and the instruments that read its main thread.
const START = "bench-start";
const DETACHED = 2;

export async function openTab(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1000, height: 800 },
    reducedMotion: "reduce",
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);

  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });

  async function taskTime() {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  }

  /** Calls a global function of the page, and gives a way to call the methods of what it returns. */
  async function remote(name, ...args) {
    const handle = await page.evaluateHandle(([key, all]) => window[key](...all), [name, args]);
    return methodsOf(handle);
  }

  function methodsOf(handle) {
    // From a timer, since what DevTools runs directly is not one of the page's tasks.
    const invoke = async (target, [method, args]) => {
      await new Promise((resolve) => setTimeout(resolve));
      return method ? target[method](...args) : target();
    };
    return {
      call: (method, ...args) => handle.evaluate(invoke, [method, args]),
      get: async (method, ...args) =>
        methodsOf(await handle.evaluateHandle(invoke, [method, args])),
      release: () => handle.dispose(),
    };
  }

  /** The CPU time of each of the main thread's tasks during the action, longest first, in milliseconds. */
  async function tasks(action) {
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    await page.evaluate((name) => void performance.mark(name), START);
    await action();
    const { traceEvents } = JSON.parse(await browser.stopTracing());

    const { pid, tid } = traceEvents.find(({ name }) => name === START);
    const timed = traceEvents.filter((each) => each.pid === pid && each.tid === tid && each.tdur);
    if (timed.length === 0) throw new Error("The trace has no thread times on this system.");

    // An event that begins before the last one has ended is a part of it.
    const times = [];
    let end = 0;
    for (const { ts, dur, tdur } of timed.toSorted((a, b) => a.ts - b.ts || b.dur - a.dur)) {
      if (ts < end) continue;
      times.push(tdur / 1000);
      end = ts + dur;
    }
    return times.toSorted((a, b) => b - a);
  }

  return {
    page,
    cdp,
    remote,

    /** The main thread's CPU time during the action, in milliseconds. */
    async cpu(action) {
      const before = await taskTime();
      await action();
      return (await taskTime()) - before;
    },

    tasks,
    longestTask: async (action) => (await tasks(action))[0],

    /** The JavaScript heap after a full collection, in MB. */
    async heap() {
      await cdp.send("HeapProfiler.collectGarbage");
      return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6;
    },

    /** The data and detached DOM nodes in a heap snapshot, in MB. The browser's own objects and code are left out. */
    async retained() {
      const chunks = [];
      const add = ({ chunk }) => chunks.push(chunk);
      cdp.on("HeapProfiler.addHeapSnapshotChunk", add);
      await cdp.send("HeapProfiler.takeHeapSnapshot");
      cdp.off("HeapProfiler.addHeapSnapshotChunk", add);

      const { snapshot, nodes } = JSON.parse(chunks.join(""));
      const { node_fields: fields, node_types: types } = snapshot.meta;
      const [type, size, place] = ["type", "self_size", "detachedness"].map((name) =>
        fields.indexOf(name),
      );
      let total = 0;
      for (let at = 0; at < nodes.length; at += fields.length) {
        const isData = !["code", "native"].includes(types[type][nodes[at + type]]);
        if (isData || nodes[at + place] === DETACHED) total += nodes[at + size];
      }
      return total / 1e6;
    },

    async close() {
      await page.close();
      if (errors.length > 0) throw errors[0];
    },
  };
}
