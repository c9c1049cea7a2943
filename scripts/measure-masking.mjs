// Measures `redact`: its rates on sets of cases, and the share of ordinary source files that it alters.
//
//   node scripts/measure-masking.mjs [--show] [--kit <checkout>] <cases.json | folder>...
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runnerImport } from "vite";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { show: { type: "boolean" }, kit: { type: "string", default: "." } },
});
const { module } = await runnerImport(resolve(flags.kit, "packages/core/src/secrets/redact.ts"));
const { redact } = module;

const SOURCE = /\.(?:[cm]?[jt]s|[jt]sx|json|md|ya?ml|py)$/;
const LARGEST_FILE = 200_000;
const DRAWS = 20;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

const digest = (text) => createHash("sha1").update(text).digest();
const valueFor = (seed) => Array.from(digest(seed), (byte) => ALPHABET[byte % 62]).join("");
const share = (part, whole) => `${((100 * part) / whole).toFixed(2)}% of ${whole}`;
const show = (...parts) => flags.show && console.log(" ", ...parts);

function measureCases(path) {
  const { mask, keep } = JSON.parse(readFileSync(path, "utf8"));
  let caught = 0;

  for (const form of mask) {
    const leaks = Array.from({ length: DRAWS }, (_, draw) => valueFor(form + draw)).filter(
      (value) => {
        const shown = redact(form.replaceAll("@@", value));
        return shown.includes(value.slice(0, 8)) || shown.includes(value.slice(-8));
      },
    );
    caught += 1 - leaks.length / DRAWS;
    if (leaks.length > 0) show(`missed ${leaks.length}/${DRAWS}`, JSON.stringify(form), leaks[0]);
  }

  const altered = keep.filter((text) => redact(text) !== text);
  for (const text of altered) show("altered", JSON.stringify(redact(text)));

  const kept = share(keep.length - altered.length, keep.length);
  console.log(`${path}: caught ${share(caught, mask.length)}, kept ${kept}`);
}

/** Links are not followed, and copies of a file count once. */
function* sourcesIn(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* sourcesIn(path);
    else if (entry.isFile() && SOURCE.test(path) && statSync(path).size <= LARGEST_FILE) yield path;
  }
}

function measureFolder(folder) {
  const seen = new Set();
  let altered = 0;

  for (const path of sourcesIn(folder)) {
    const text = readFileSync(path, "utf8");
    const key = digest(text).toString("hex");
    if (seen.has(key)) continue;
    seen.add(key);

    const shown = redact(text);
    if (shown === text) continue;

    altered += 1;
    let at = 0;
    while (shown[at] === text[at]) at += 1;
    show(JSON.stringify(`${text.slice(Math.max(0, at - 50), at)}»${text.slice(at, at + 40)}`));
  }
  console.log(`${folder}: altered ${share(altered, seen.size)} files`);
}

for (const path of positionals) (statSync(path).isDirectory() ? measureFolder : measureCases)(path);
