// Describes all that a program may rely on in a built package.
import { manifestOf } from "./built.mjs";
import { commandsOf, environmentOf } from "./command-line.mjs";
import { exportsOf } from "./exports.mjs";
import { routesOf } from "./routes.mjs";
import { selectorsOf, themeHooksOf, variablesOf } from "./styling.mjs";

function section(title, lines) {
  const sorted = [...new Set(lines)].sort((a, b) => a.localeCompare(b, "en"));
  return `## ${title}\n\n${sorted.join("\n")}\n`;
}

export async function apiReport(root) {
  const { entries, declarations, parts, faults } = await exportsOf(root);
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const paths = Object.keys(manifestOf(root).exports).map((path) => `stepfold${path.slice(1)}`);

  return [
    "# The public API. `npm run api` writes this file, and `npm test` compares it.\n",
    section("Entries", paths),
    ...[...entries].map(([entry, names]) => section(`Exports of ${entry}`, names)),
    section("CSS variables", variablesOf(root)),
    section("Themes and the cascade layer", themeHooksOf(root)),
    section("Parts and their states", await selectorsOf(root)),
    section("Commands and flags", commandsOf(root)),
    section("Environment variables", environmentOf(root)),
    section("Routes and refusals", await routesOf(root)),
    section("Declarations of the exports", declarations),
    section("What those are made of. Their shapes are public, and their names are not", parts),
  ].join("\n");
}
