import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, headline } from "../harness/report.mjs";
import { median } from "../harness/samples.mjs";
import { FLOOR } from "../harness/set-ups.mjs";

/** The AI SDK's own recordings are short, so those of two other formats are converted to its stream. */
const RECORDINGS = [
  { name: "Claude Code", file: "claude-code/session-long-subagent-compaction.jsonl" },
  { name: "Codex", file: "codex/rollout-long-legacy-no-envelope.jsonl" },
];

const OURS = { name: "Stepfold", page: "page/" };
const SLOWDOWN = 4;
const BETWEEN_KEYS_MS = 400;

async function play(tab, script) {
  const chat = await tab.remote("loadReplay", script);
  await chat.call("open");
  await tab.page.locator("textarea").first().fill(script.question);
  await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  async function sendAndType() {
    await tab.page.keyboard.press("Enter");
    do {
      await sleep(BETWEEN_KEYS_MS);
      await tab.page.keyboard.press("a");
    } while (!(await chat.call("isFinished")));
    await chat.call("settled");
  }

  let cpu;
  const tasks = await tab.tasks(async () => (cpu = await tab.cpu(sendAndType)));
  const keys = await chat.call("keyDelays");
  await tab.close();
  return { cpu, longest: tasks[0], over: tasks.filter((time) => time > 50).length, keys };
}

/** The longest turn of a real session through `useChat`, on a slow CPU, while the user types. */
export async function replay({ open, peers, pick, recordings }) {
  const missing = RECORDINGS.find(({ file }) => !existsSync(join(recordings, file)));
  if (missing) return { skipped: `${recordings} has no ${missing.file}. See --recordings.` };

  const rows = [];
  const targets = [];

  for (const { name, file } of pick(RECORDINGS)) {
    const reader = await open(FLOOR);
    const text = readFileSync(join(recordings, file), "utf8");
    const script = await reader.page.evaluate((all) => window.scriptOf(all), text);
    await reader.close();

    const calls = script.chunks.filter(({ type }) => type === "tool-input-start").length;
    const turn = `${name}: ${calls} calls, ${script.chunks.length.toLocaleString("en")} chunks`;

    for (const setUp of [OURS, ...peers.filter(({ id }) => id === "assistant")]) {
      const { cpu, longest, over, keys } = await play(await open(setUp), script);
      const figures = [cpu / 1000, longest, String(over), median(keys), Math.max(...keys)];
      rows.push([turn, setUp.name, ...figures]);
      if (setUp === OURS)
        targets.push(headline(atMost(`Longest task: the ${name} replay`, longest, 50, " ms")));
    }
  }

  const head = ["CPU, s", "Longest task, ms", "Tasks over 50 ms", "A key, ms", "Slowest key, ms"];
  return { figures: [["Turn", "", ...head], ...rows], targets };
}
