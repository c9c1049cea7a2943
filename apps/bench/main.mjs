// Measures Stepfold against its targets, beside other kits. docs/performance.md has the method.
import { cpus, totalmem, type } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "playwright";
import { version as react } from "react";
import { launchOptions } from "../../scripts/browser.mjs";
import { format, writeSections } from "./harness/report.mjs";
import { PEERS } from "./harness/set-ups.mjs";
import { peerVersions, startSite } from "./harness/site.mjs";
import { openTab } from "./harness/tab.mjs";
import { answers, growth } from "./workloads/answers.mjs";
import { calls } from "./workloads/calls.mjs";
import { replay } from "./workloads/replay.mjs";
import { saving } from "./workloads/saving.mjs";
import { redact, reduce } from "./workloads/scaling.mjs";
import { server } from "./workloads/server.mjs";
import { sessions } from "./workloads/sessions.mjs";
import { size } from "./workloads/size.mjs";
import { soak } from "./workloads/soak.mjs";
import { stalls } from "./workloads/stalls.mjs";
import { steps } from "./workloads/steps.mjs";
import { transcript } from "./workloads/transcript.mjs";
import { turns } from "./workloads/turns.mjs";

const WORKLOADS = {
  replay,
  answers,
  growth,
  turns,
  calls,
  steps,
  stalls,
  saving,
  reduce,
  redact,
  transcript,
  soak,
  server,
  sessions,
  size,
};
const BESIDE_PEERS = ["replay", "answers", "turns"];
const DOC = fileURLToPath(new URL("../../docs/performance.md", import.meta.url));
const RECORDINGS = fileURLToPath(new URL("../../../shared/recordings", import.meta.url));

const USAGE = `Usage: npm run bench -- [--only <workloads>] [--case <words>] [--no-peers] [--rounds <count>]
  [--recordings <folder>] [--write]
Workloads, separated by commas: ${Object.keys(WORKLOADS).join(", ")}`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      only: { type: "string", default: Object.keys(WORKLOADS).join() },
      case: { type: "string" },
      recordings: { type: "string", default: RECORDINGS },
      rounds: { type: "string", default: "3" },
      "no-peers": { type: "boolean" },
      write: { type: "boolean" },
    },
  });

  const names = values.only.split(",");
  const unknown = names.find((name) => !Object.hasOwn(WORKLOADS, name));
  if (unknown !== undefined) throw new Error(`There is no workload named "${unknown}".`);
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error("--rounds takes a whole number above 0.");

  const needsPeers = names.some((name) => BESIDE_PEERS.includes(name));
  if (values.write && needsPeers && values["no-peers"])
    throw new Error("--write with --no-peers would erase the peers' figures.");
  if (values.write && values.case) throw new Error("--write with --case would erase figures.");

  const withPeers = needsPeers && !values["no-peers"];
  return { ...values, names, withPeers, rounds: Number(values.rounds) };
}

/** The cases whose name holds one of the words, which are separated by `|`. Without words, all. */
function pickCases(cases, words = "") {
  const holds = (name) => words.split("|").some((word) => name.includes(word));
  const picked = cases.filter(({ name }) => holds(name));
  if (picked.length > 0) return picked;
  throw new Error(`--case "${words}" is in none of: ${cases.map(({ name }) => name).join("; ")}.`);
}

function machine(browser, rounds) {
  const memory = Math.round(totalmem() / 2 ** 30);
  const peers = Object.entries(peerVersions).map(([name, version]) => `\`${name}\` ${version}`);
  return [
    `- Machine: ${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${memory} GB, ${type()}.`,
    `- Chromium ${browser.version()}, React ${react}. Rounds: ${rounds}.`,
    `- Peers: ${peers.join(", ")}.`,
  ].join("\n");
}

async function run({ names, withPeers, rounds, write, recordings, case: words }) {
  const site = await startSite({ withPeers });
  const browser = await chromium.launch(launchOptions());
  const open = ({ page }) => openTab(browser, site.url + page);
  const pick = (cases) => pickCases(cases, words);
  const peers = withPeers ? PEERS : [];
  const targets = [];

  console.log(`${machine(browser, rounds)}\n- Two figures are the store path / the prop path.`);
  for (const name of names) {
    const started = Date.now();
    try {
      const result = await WORKLOADS[name]({ open, pick, rounds, peers, recordings });
      if (result.skipped) {
        console.log(`\n## ${name} was skipped\n\n${result.skipped}`);
        continue;
      }

      const seconds = Math.round((Date.now() - started) / 1000);
      console.log(`\n## ${name} (${seconds} s)\n\n${format(result)}`);
      targets.push(...result.targets);

      const sections = { machine: machine(browser, rounds), [name]: format(result) };
      if (write) writeSections(DOC, Object.entries(sections));
    } catch (error) {
      console.error(`\n## ${name} could not be measured\n\n${error.stack}`);
      process.exitCode = 1;
      for (const context of browser.contexts()) await context.close();
    }
  }

  await browser.close();
  await site.close();

  const main = targets.filter(({ isHeadline }) => isHeadline);
  if (names.length > 1 && main.length > 0)
    console.log(`\n## The main targets\n\n${format({ targets: main })}`);
  console.log(`\n${targets.filter(({ isMet }) => isMet).length} of ${targets.length} targets met.`);
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
await run(options);
