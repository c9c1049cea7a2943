import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { isRecord, lookUp } from "@stepfold/core/internal";
import { sourceOf, STDIN } from "../sources/find-sources.ts";
import { readSource } from "../sources/read-source.ts";
import { diff } from "./diff.ts";
import { exportTurns } from "./export.ts";
import { HELP } from "./help.ts";
import { printReasoning } from "./reasoning.ts";
import { openBrowser, serve } from "./serve.ts";
import { print, UsageError } from "../terminal/terminal.ts";

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  json: { type: "boolean" },
  follow: { type: "boolean", short: "f" },
  port: { type: "string", short: "p" },
  token: { type: "string" },
  "hide-reasoning": { type: "boolean" },
  output: { type: "string", short: "o" },
  "include-reasoning": { type: "boolean" },
} as const;

type Values = ReturnType<typeof parse>["values"];

type Command = {
  readonly options: readonly string[];
  readonly mostArguments: number;
  /** With no file, it finds the user's own sessions. */
  readonly needsNoFile?: boolean;
  readonly run: (values: Values, ...words: string[]) => Promise<unknown>;
};

const SERVER = {
  options: ["follow", "port", "token", "hide-reasoning"],
  mostArguments: Infinity,
  needsNoFile: true,
};

const COMMANDS: Record<string, Command> = {
  reasoning: {
    options: ["json"],
    mostArguments: 2,
    run: async ({ json = false }, path, turn = "") =>
      printReasoning(sourceOf(path).id, (await read(path)).turns, turn, json),
  },
  view: {
    ...SERVER,
    async run(values, ...paths) {
      const served = await serve(paths, values);
      openBrowser(served.url);
      return served;
    },
  },
  serve: { ...SERVER, run: (values, ...paths) => serve(paths, values) },
  diff: {
    options: ["output", "follow", "port", "token"],
    mostArguments: 2,
    run: (values, ...paths) => diff(paths, values),
  },
  export: {
    options: ["output", "include-reasoning"],
    mostArguments: 1,
    async run({ output, "include-reasoning": reasoning = false }, path) {
      if (!output) throw new UsageError("export needs a file to write, such as -o run.html.");
      exportTurns(sourceOf(path), await read(path), output, reasoning);
    },
  },
};

const read = (path: string) => readSource(sourceOf(path));

function parse(given: readonly string[]) {
  // A negative turn number has its own message, and is no unknown option.
  const isTurn = (word: string) => given[0] === "reasoning" && /^-\d/.test(word);
  const args = given.filter((word) => !isTurn(word));

  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    return { values, positionals: [...positionals, ...given.filter(isTurn)] };
  } catch (error) {
    const [sentence] = (error instanceof Error ? error.message : String(error)).split(/\.\s/);
    throw new UsageError(`${sentence}. See stepfold --help.`);
  }
}

function version(): string {
  const manifest: unknown = createRequire(import.meta.url)("stepfold/package.json");
  return String(isRecord(manifest) && manifest["version"]);
}

export async function run(args: readonly string[]): Promise<unknown> {
  const { values, positionals } = parse(args);
  const [name, first, ...rest] = positionals;

  if (values.version) return print(version());
  if (values.help || name === undefined || name === "help") return print(HELP);

  const command = lookUp(COMMANDS, name);
  if (!command) {
    throw new UsageError(`Unknown command "${name}". Use ${Object.keys(COMMANDS).join(", ")}.`);
  }

  const foreign = Object.keys(values).find((option) => !command.options.includes(option));
  const extra = rest[command.mostArguments - 1];

  if (foreign) throw new UsageError(`${name} does not take --${foreign}. See stepfold --help.`);
  if (extra !== undefined) throw new UsageError(`${name} does not expect "${extra}".`);
  if (first === undefined && !command.needsNoFile)
    throw new UsageError(`${name} needs a file, or - for standard input.`);
  if ([first, ...rest].includes(STDIN) && process.stdin.isTTY) {
    throw new UsageError("- reads standard input, and nothing is piped into it.");
  }
  return command.run(values, ...positionals.slice(1));
}
