// Runs the scenarios in Firefox and WebKit, or in the one named, and keeps their screenshots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { buildInMemory } from "../host-build.mjs";
import { openFirefox } from "./firefox.mjs";
import { SCENARIOS } from "./scenarios.mjs";
import { TRANSCRIPT } from "./script.mjs";
import { userOf } from "./user.mjs";
import { openWebKit } from "./webkit.mjs";

const ENGINES = { firefox: openFirefox, webkit: openWebKit };
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const OUT = here("../../.cache/browsers");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const { values, positionals } = parseArgs({
  options: { only: { type: "string", default: "" } },
  allowPositionals: true,
});
const engines = positionals.length > 0 ? positionals : Object.keys(ENGINES);
const scenarios = Object.entries(SCENARIOS).filter(([name]) => name.match(values.only));

const unknown = engines.find((name) => !Object.hasOwn(ENGINES, name));
if (unknown)
  throw new Error(`No engine is called ${unknown}. Use ${Object.keys(ENGINES).join(", ")}.`);
if (scenarios.length === 0) throw new Error(`No scenario matches ${values.only}.`);

/** The address of a page that the built command has exported. */
function exportPage() {
  const [dist, page] = [join(OUT, "dist"), join(OUT, "export.html")];
  execFileSync(process.execPath, [here("../build.mjs"), dist, "--no-check"]);
  const command = [join(dist, "cli/src/main.js"), "export", "-", "-o", page];
  execFileSync(process.execPath, command, { input: TRANSCRIPT, stdio: "pipe" });
  return pathToFileURL(page).href;
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
const exported = exportPage();
const files = await buildInMemory(here("page"));

const server = createServer(({ url }, response) => {
  const [path] = url.split("?");
  response.writeHead(files.has(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "" });
  response.end(files.get(path));
}).listen(0, "127.0.0.1");
await once(server, "listening");

const counts = { passed: 0, failed: 0 };

for (const engine of engines) {
  const user = userOf(await ENGINES[engine]({ width: 1000, height: 800 }));
  console.log(`${engine} ${user.version}`);

  for (const [at, [name, scenario]] of scenarios.entries()) {
    const shoot = async (what) =>
      writeFileSync(join(OUT, `${engine}-${name}-${what}.png`), await user.screenshot());
    try {
      await user.open(`http://127.0.0.1:${server.address().port}/index.html?session-${at}`);
      await user.sees("textarea");
      await scenario(user, { shoot, exported });
      assert.deepEqual(await user.run(() => window.chat?.faults ?? []), []);
      counts.passed++;
      console.log(`  ✓ ${name}`);
    } catch (error) {
      counts.failed++;
      console.log(`  ✗ ${name}: ${error.message}`);
      await shoot("failed").catch(() => console.log("    No screenshot could be taken."));
    }
  }
  await user.close();
}

server.close();
console.log(`${counts.passed} passed, ${counts.failed} failed. Screenshots are in ${OUT}`);
process.exitCode = counts.failed > 0 ? 1 : 0;
