import { atMost, headline } from "../harness/report.mjs";
import { createSamples, deltaCost } from "../harness/samples.mjs";
import { STEPFOLD } from "../harness/set-ups.mjs";

const STEPS = [
  { name: "A new call in a turn of 2,000", work: "calls2000", step: "call" },
  { name: "A line in an open terminal of 2,000", work: "terminal", step: "line" },
];

const WARM_UP = 50;

/** A step of the work that is not text, beside a text delta at the end of the same turn. */
export async function steps({ open, pick, rounds }) {
  const samples = createSamples();
  const cases = pick(STEPS);

  for (const setUp of STEPFOLD) {
    const tab = await open(setUp);

    async function costOf(work, step, warmUp) {
      const chat = await tab.remote("prepare", setUp.id, { work, step });
      await chat.call("open");
      // A loaded call counts as running only once an event has come.
      await chat.call("stream", 1);
      if (step) await chat.call("unfold", "topic");
      if (step === "line") await chat.call("unfold", "tool");
      await chat.call("toEnd");
      await chat.call("stream", warmUp);
      const cost = await deltaCost(tab, chat);
      await chat.call("close");
      await chat.release();
      return cost;
    }

    for (let round = 0; round < rounds; round++) {
      const warmUp = round === 0 ? WARM_UP : 3;
      for (const { work, step } of cases) {
        samples.add([setUp.id, work, "text"], await costOf(work, undefined, warmUp));
        samples.add([setUp.id, work, "step"], await costOf(work, step, warmUp));
      }
    }
    await tab.close();
  }

  const costs = (work, kind) => STEPFOLD.map(({ id }) => samples.median(id, work, kind));
  return {
    figures: [
      ["ms", ...["step", "text"].flatMap((kind) => STEPFOLD.map(({ name }) => `${name}, ${kind}`))],
      ...cases.map(({ name, work }) => [name, ...costs(work, "step"), ...costs(work, "text")]),
    ],
    targets: cases.map(({ name, work }) => {
      const ratios = costs(work, "step").map((cost, at) => cost / costs(work, "text")[at]);
      return headline(atMost(`${name}, against a text delta`, ratios, 2, "x"));
    }),
  };
}
