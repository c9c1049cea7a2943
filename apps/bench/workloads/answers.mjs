import { above, atMost } from "../harness/report.mjs";
import { createSamples, deltaCost } from "../harness/samples.mjs";
import { FLOOR, STEPFOLD } from "../harness/set-ups.mjs";

const ANSWERS = Object.entries({
  mixed: "40 KB mixed",
  fence: "40 KB fence",
  table: "300-row table",
  list: "300-item list",
});

/** Nobody reaches the end of a long answer with cold code. */
const WARM_UP_DELTAS = 150;

/** A peer whose delta takes this long is measured once, which keeps the run short. */
const SLOW_MS = 40;

/** A delta at the end of one long answer. */
export async function answers({ open, peers, rounds }) {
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
    for (const [answer] of ANSWERS) {
      for (const setUp of setUps) {
        if (peers.includes(setUp) && samples.median(setUp.id, answer) > SLOW_MS) continue;
        await inChat(setUp, answer, 3, async (chat) =>
          samples.add([setUp.id, answer], await deltaCost(tabs.get(setUp), chat)),
        );
      }
    }
  }
  for (const tab of tabs.values()) await tab.close();

  const targets = ANSWERS.flatMap(([answer, title]) => {
    const cost = ({ id }) => samples.median(id, answer);
    const toFloor = STEPFOLD.map((ours) => cost(ours) / cost(FLOOR));
    const lead = STEPFOLD.map((ours) => Math.min(...peers.map(cost)) / cost(ours));
    return [
      atMost(`${title}, against the floor`, toFloor, 2, "x"),
      ...(peers.length > 0 ? [above(`${title}, lead over the best peer`, lead, 1, "x")] : []),
    ];
  });

  const row = ({ id, name }) => [name, ...ANSWERS.map(([answer]) => samples.median(id, answer))];
  const head = ["ms per delta", ...ANSWERS.map(([, title]) => title)];
  return { figures: [head, ...setUps.map(row)], targets };
}

const GROWING = [
  ["A sub-list under one item", "subList", 2, 20],
  ["A fence in a list item", "itemFence", 2, 20],
  ["One paragraph", "paragraph", 2, 20],
  ["Open reasoning with no blank line", "reasoning", 5, 50],
];

/** A delta at the end of one block, when it is short and when it is ten times as long. */
export async function growth({ open, rounds }) {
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
      for (const [, kind, ...sizes] of GROWING) {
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
      ...GROWING.map(([title, kind, ...sizes]) => [
        title,
        ...sizes.flatMap((size) => costs(kind, size)),
      ]),
    ],
    targets: GROWING.map(([title, kind, short, long]) => {
      const ratios = costs(kind, long).map((cost, at) => cost / costs(kind, short)[at]);
      return atMost(`${title}, from ${short} to ${long} KB`, ratios, 1.3, "x");
    }),
  };
}
