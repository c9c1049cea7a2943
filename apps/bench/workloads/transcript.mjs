import { atMost } from "../harness/report.mjs";
import { median } from "../harness/samples.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

const SMALL_MB = 20;
const LARGE_MB = 200;
const MOST_RATIO = 3;
const MOST_GROWTH = 1.2;

/** The median milliseconds for each MB, of `readTranscript` and of `JSON.parse`. */
async function timeFile(tab, file, megabytes, rounds) {
  const costs = { read: [], parse: [] };

  for (const [work, samples] of Object.entries(costs)) {
    // A full collection can drop optimised code, so one before every round would slow the small file most.
    await tab.heap();
    for (let round = 0; round < rounds; round++)
      samples.push((await tab.cpu(() => file.call(work))) / megabytes);
  }
  return { read: median(costs.read), parse: median(costs.parse) };
}

/** Each format has a page of its own, as when someone opens one file. */
async function measure({ open, rounds }, format) {
  const tab = await open(FLOOR);
  const reading = await tab.remote("loadReading");

  const smallFile = await reading.get("open", format, SMALL_MB * 1e6);
  await smallFile.call("read");
  const small = await timeFile(tab, smallFile, SMALL_MB, rounds);
  await smallFile.release();

  const largeFile = await reading.get("open", format, LARGE_MB * 1e6);
  const large = await timeFile(tab, largeFile, LARGE_MB, 1);
  await tab.close();

  const ratios = [small, large].map(({ read, parse }) => read / parse);
  return { format, cost: large.read, ratios, growth: large.read / small.read };
}

export async function transcript(bench) {
  const tab = await bench.open(FLOOR);
  const formats = await (await tab.remote("loadReading")).call("formats");
  await tab.close();

  const results = [];
  for (const { name } of bench.pick(formats.map((format) => ({ name: format }))))
    results.push(await measure(bench, name));

  const rows = results.map(({ format, cost, ratios, growth }) => {
    const isMet = Math.max(...ratios) <= MOST_RATIO && growth <= MOST_GROWTH;
    return [`\`${format}\``, cost, ...ratios, growth, isMet ? "met" : "**missed**"];
  });
  const worstRatio = Math.max(...results.flatMap(({ ratios }) => ratios));
  const worstGrowth = Math.max(...results.map(({ growth }) => growth));
  const ratioHeads = [SMALL_MB, LARGE_MB].map((size) => `Ratio, ${size} MB`);

  return {
    figures: [["Format", "ms for each MB", ...ratioHeads, "Growth", "Result"], ...rows],
    targets: [
      atMost("The highest ratio to `JSON.parse`", worstRatio, MOST_RATIO, "x"),
      atMost("The highest growth", worstGrowth, MOST_GROWTH, "x"),
    ],
  };
}
