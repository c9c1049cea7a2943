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
import { saving } from "./workloads/saving.mjs";
import { redact, reduce, transcript } from "./workloads/scaling.mjs";
import { server } from "./workloads/server.mjs";
import { size } from "./workloads/size.mjs";
import { soak } from "./workloads/soak.mjs";
import { stalls } from "./workloads/stalls.mjs";
import { turns } from "./workloads/turns.mjs";

const WORKLOADS = {
  answers,
  growth,
  turns,
  calls,
  stalls,
  saving,
  reduce,
  redact,
  transcript,
  soak,
  server,
  size,
};
const BESIDE_PEERS = ["answers", "turns"];
const DOC = fileURLToPath(new URL("../../docs/performance.md", import.meta.url));

const USAGE = `Usage: npm run bench -- [--only <workloads>] [--no-peers] [--rounds <count>] [--write]
Workloads, separated by commas: ${Object.keys(WORKLOADS).join(", ")}`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      only: { type: "string", default: Object.keys(WORKLOADS).join() },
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

  const withPeers = needsPeers && !values["no-peers"];
  return { names, withPeers, rounds: Number(values.rounds), write: values.write };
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

async function run({ names, withPeers, rounds, write }) {
  const site = await startSite({ withPeers });
  const browser = await chromium.launch(launchOptions());
  const open = ({ page }) => openTab(browser, site.url + page);
  const targets = [];

  console.log(`${machine(browser, rounds)}\n- Two figures are the store path / the prop path.`);
  for (const name of names) {
    const started = Date.now();
    try {
      const result = await WORKLOADS[name]({ open, rounds, peers: withPeers ? PEERS : [] });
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
