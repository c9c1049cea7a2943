import { atMost } from "../harness/report.mjs";
import { createSamples, deltaCost } from "../harness/samples.mjs";
import { STEPFOLD } from "../harness/set-ups.mjs";

const SCENES = [
  { name: "5,000 turns", turns: 5000, work: "usual" },
  { name: "5,000 calls in 1,000 topics", work: "manyTopics" },
  { name: "5,000 calls in one open topic", work: "oneTopic" },
];

const FRAMES = 40;
const PIXELS = 120;

/** One turn with 5,000 tool calls, beside 5,000 turns: a delta at the end, and scrolling up. */
export async function calls({ open, rounds }) {
  const samples = createSamples();
  const cases = STEPFOLD.flatMap((setUp) => SCENES.map((scene) => [setUp, scene]));

  for (let round = 0; round < rounds; round++) {
    for (const [setUp, scene] of cases) {
      const tab = await open(setUp);
      const chat = await tab.remote("prepare", setUp.id, scene);
      await chat.call("open");
      await chat.call("stream", 10);
      if (scene.work === "oneTopic") {
        await chat.call("unfold", "topic");
        await chat.call("toEnd");
        await chat.call("expectText", "file-4999.ts");
      }
      samples.add([setUp.id, scene.work, "delta"], await deltaCost(tab, chat));

      const scrolling = await tab.cpu(() => chat.call("scrollUp", FRAMES, PIXELS));
      await chat.call("checkScrolled");
      samples.add([setUp.id, scene.work, "scroll"], scrolling / FRAMES);
      await tab.close();
    }
  }

  const [turns, ...others] = SCENES;
  const ratios = ({ work }, figure) =>
    STEPFOLD.map(
      ({ id }) => samples.median(id, work, figure) / samples.median(id, turns.work, figure),
    );

  return {
    figures: [
      ["", "Conversation", "Delta, ms", "Scrolling, ms a frame"],
      ...cases.map(([{ id, name }, scene]) => [
        name,
        scene.name,
        ...["delta", "scroll"].map((figure) => samples.median(id, scene.work, figure)),
      ]),
    ],
    targets: others.flatMap((scene) => [
      atMost(`A delta after ${scene.name}, against turns`, ratios(scene, "delta"), 1.25, "x"),
      atMost(`Scrolling ${scene.name}, against turns`, ratios(scene, "scroll"), 1.25, "x"),
    ]),
  };
}
