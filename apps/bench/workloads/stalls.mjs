import { atMost, headline } from "../harness/report.mjs";
import { createSamples } from "../harness/samples.mjs";
import { STEPFOLD } from "../harness/set-ups.mjs";

const CASES = [
  { name: "3,000 deltas in one tick", answer: "burst", act: ["sendRest", true], holds: "Part 0" },
  {
    name: "opening a 5 MB one-line result",
    work: "hugeResult",
    before: ["unfold", "topic"],
    act: ["unfold", "tool"],
    holds: "w1x 0123456789",
  },
  { name: "10,000 `>`", answer: "quotes", act: ["sendRest", false], holds: ">".repeat(9000) },
  { name: "50 KB of `*a`", answer: "stars", act: ["sendRest", false], holds: "*a".repeat(20_000) },
  ...Object.entries({
    pairs: "50 KB of `*a* `",
    brackets: "50 KB of `[a] `",
    formulas: "50 KB of `\\(a `",
    fields: "2,000 `**Field:**` lines",
    tinyItems: "12,000 tiny items",
  }).map(([answer, name]) => ({ name, answer, act: ["sendRest", false], holds: "w1x" })),
];

/** The longest task that extreme input causes, in a fresh page that shows ten turns. */
export async function stalls({ open, pick, rounds }) {
  const cases = pick(CASES);
  const samples = createSamples();

  for (let round = 0; round < rounds; round++) {
    for (const { name, answer, work, before, act, holds } of cases) {
      for (const setUp of STEPFOLD) {
        const tab = await open(setUp);
        const chat = await tab.remote("prepare", setUp.id, { turns: 10, answer, work });
        await chat.call("open");
        if (before) await chat.call(...before);

        samples.add([setUp.id, name], await tab.longestTask(() => chat.call(...act)));
        await chat.call("expectText", holds);
        if (answer) await chat.call("check");
        await tab.close();
      }
    }
  }

  const longest = (name) => STEPFOLD.map(({ id }) => samples.median(id, name));
  return {
    targets: cases.map(({ name }) =>
      headline(atMost(`Longest task: ${name}`, longest(name), 100, " ms")),
    ),
  };
}
