import { above, atMost, headline } from "../harness/report.mjs";
import { createSamples, deltaCost } from "../harness/samples.mjs";
import { FLOOR, STEPFOLD } from "../harness/set-ups.mjs";

const ANSWERS = [
  { name: "40 KB mixed", answer: "mixed", limit: 1.4 },
  { name: "40 KB fence", answer: "fence", limit: 1.4 },
  { name: "300-row table", answer: "table", limit: 1.7 },
  { name: "300-item list", answer: "list", limit: 1.7 },
];

/** Nobody reaches the end of a long answer with cold code. */
const WARM_UP_DELTAS = 150;

/** A peer whose delta takes this long is measured once, which keeps the run short. */
const SLOW_MS = 40;

/** A delta at the end of one long answer. */
export async function answers({ open, peers, pick, rounds }) {
  const cases = pick(ANSWERS);
  const setUps = [FLOOR, ...STEPFOLD, ...peers];
  const samples = createSamples();
  const tabs = new Map();

  async function inChat(setUp, answer, deltas, measure) {
    const chat = await tabs.get(setUp).remote("prepare", setUp.id, { answer });
    await chat.call("open");
    await chat.call("stream", deltas);
    await measure?.(chat);
    await chat.call("close");
    await chat.release();
  }

  for (const setUp of setUps) tabs.set(setUp, await open(setUp));
  await Promise.all(setUps.map((setUp) => inChat(setUp, "short", WARM_UP_DELTAS)));

  for (let round = 0; round < rounds; round++) {
    for (const { answer } of cases) {
      for (const setUp of setUps) {
        if (peers.includes(setUp) && samples.median(setUp.id, answer) > SLOW_MS) continue;
        await inChat(setUp, answer, 3, async (chat) =>
          samples.add([setUp.id, answer], await deltaCost(tabs.get(setUp), chat)),
        );
      }
    }
  }
  for (const tab of tabs.values()) await tab.close();

  const targets = cases.flatMap(({ name, answer, limit }) => {
    const cost = ({ id }) => samples.median(id, answer);
    const toFloor = STEPFOLD.map((ours) => cost(ours) / cost(FLOOR));
    const lead = STEPFOLD.map((ours) => Math.min(...peers.map(cost)) / cost(ours));
    return [
      headline(atMost(`${name}, against the floor`, toFloor, limit, "x")),
      ...(peers.length > 0 ? [above(`${name}, lead over the best peer`, lead, 1, "x")] : []),
    ];
  });

  const row = ({ id, name }) => [name, ...cases.map(({ answer }) => samples.median(id, answer))];
  const head = ["ms per delta", ...cases.map(({ name }) => name)];
  return { figures: [head, ...setUps.map(row)], targets };
}

const GROWING = [
  { name: "A sub-list under one item", kind: "subList", sizes: [2, 20] },
  { name: "A fence in a list item", kind: "itemFence", sizes: [2, 20] },
  { name: "One paragraph", kind: "paragraph", sizes: [2, 20] },
  { name: "Open reasoning with no blank line", kind: "reasoning", sizes: [5, 50] },
];

/** A delta at the end of one block, when it is short and when it is ten times as long. */
export async function growth({ open, pick, rounds }) {
  const cases = pick(GROWING);
  const samples = createSamples();

  for (const setUp of STEPFOLD) {
    const tab = await open(setUp);

    async function costOf(answer, warmUp) {
      const chat = await tab.remote("prepare", setUp.id, { answer });
      await chat.call("open");
      if (answer.startsWith("reasoning")) await chat.call("unfold", "topic");
      await chat.call("toEnd");
      await chat.call("stream", warmUp);
      const cost = await deltaCost(tab, chat);
      await chat.call("close");
      await chat.release();
      return cost;
    }

    await costOf("short", WARM_UP_DELTAS);
    for (let round = 0; round < rounds; round++) {
      for (const { kind, sizes } of cases) {
        for (const size of sizes) samples.add([setUp.id, kind, size], await costOf(kind + size, 3));
      }
    }
    await tab.close();
  }

  const costs = (kind, size) => STEPFOLD.map(({ id }) => samples.median(id, kind, size));
  return {
    figures: [
      [
        "ms per delta",
        ...["short", "long"].flatMap((size) => STEPFOLD.map(({ name }) => `${name}, ${size}`)),
      ],
      ...cases.map(({ name, kind, sizes }) => [
        name,
        ...sizes.flatMap((size) => costs(kind, size)),
      ]),
    ],
    targets: cases.map(({ name, kind, sizes: [short, long] }) => {
      const ratios = costs(kind, long).map((cost, at) => cost / costs(kind, short)[at]);
      return headline(atMost(`${name}, from ${short} to ${long} KB`, ratios, 1.3, "x"));
    }),
  };
}
