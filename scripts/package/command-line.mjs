// What a script can pass to a built package's command.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { manifestOf, nodesIn, propertiesOf, scriptsIn } from "./built.mjs";

const PROBE = fileURLToPath(new URL("probe-command.mjs", import.meta.url));

/** Those of `parseArgs`, since the help leaves some spellings out. */
function flagsOf(root) {
  return nodesIn(root, "cli").flatMap((table) =>
    [...propertiesOf(table)].flatMap(([name, node]) => {
      const option = propertiesOf(node);
      const [type, short] = ["type", "short"].map((key) => option.get(key)?.value);
      if (type !== "boolean" && type !== "string") return [];

      const value = type === "string" ? ["VALUE"] : [];
      const words = [`--${name}`, ...value];
      return { words, usage: [...(short ? [`-${short},`] : []), ...words].join(" ") };
    }),
  );
}

/** Each command, with each flag that it accepts. None is given a file, so none does any work. */
export function commandsOf(root) {
  const module = join(root, manifestOf(root).bin.stepfold, "../command/run.js");
  // With no file, `view` would serve the sessions in the user's home.
  const options = { encoding: "utf8", env: { HOME: root, USERPROFILE: root } };
  const run = (lists) =>
    JSON.parse(execFileSync(process.execPath, [PROBE, module, JSON.stringify(lists)], options));

  const flags = flagsOf(root);
  const [help] = run([["--help"]]);
  const names = ["nonesuch", ...new Set(help.stdout.match(/(?<=stepfold )[a-z]+/g))];

  // For each name, its error when it stands alone, and then with each flag.
  const lists = names.flatMap((name) => [[name], ...flags.map(({ words }) => [name, ...words])]);
  const errors = run(lists).map(({ error }) => error);
  const [unknown, ...tried] = names.map((name) => {
    const [bare, ...flagged] = errors.splice(0, flags.length + 1);
    const giving = (error) => flags.filter((_, at) => flagged[at] === error);
    return { name, bare, giving };
  });

  const commands = tried
    .filter(({ name, bare }) => bare !== unknown.bare.replace("nonesuch", name))
    .flatMap(({ name, bare, giving }) => [
      name,
      ...giving(bare).map(({ usage }) => `${name} ${usage}`),
    ]);

  const alone = unknown.giving(undefined).map(({ usage }) => usage);
  return [...alone, ...commands].map((line) => `stepfold ${line}`);
}

export const environmentOf = (root) =>
  scriptsIn(root, "cli").flatMap((code) => code.match(/(?<=process\.env\[")\w+/g) ?? []);
