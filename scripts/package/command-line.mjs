// What a script can pass to a built package's command.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { manifestOf, nodesIn, propertiesOf, scriptsIn } from "./built.mjs";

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
  const main = join(root, manifestOf(root).bin.stepfold);
  // With no file, `view` would serve the sessions in the user's home.
  const env = { HOME: root, USERPROFILE: root };
  const run = (...args) => spawnSync(process.execPath, [main, ...args], { encoding: "utf8", env });

  const flags = flagsOf(root);
  const help = run("--help").stdout;
  const unknown = run("nonesuch").stderr;
  const names = new Set(help.match(/(?<=stepfold )[a-z]+/g));

  const commands = [...names].flatMap((name) => {
    const { stderr: lacksFile } = run(name);
    if (lacksFile === unknown.replace("nonesuch", name)) return [];

    const accepted = flags.filter(({ words }) => run(name, ...words).stderr === lacksFile);
    return [name, ...accepted.map(({ usage }) => `${name} ${usage}`)];
  });

  const alone = flags.filter(({ words }) => run("nonesuch", ...words).status === 0);
  return [...alone.map(({ usage }) => usage), ...commands].map((line) => `stepfold ${line}`);
}

export const environmentOf = (root) =>
  scriptsIn(root, "cli").flatMap((code) => code.match(/(?<=process\.env\[")\w+/g) ?? []);
