// Gives the kit one run of megabytes for each pattern that reads text of any length, and prints the
// name of each case that goes wrong. scripts/long-runs.test.mjs runs it.
import { unfenced } from "../../packages/adapters/src/formats/acp/content.ts";
import { headerOf, outcomeOf } from "../../packages/adapters/src/formats/codex/call-output.ts";
import { addPartialArg } from "../../packages/adapters/src/formats/gemini/partial-args.ts";
import { withExitCode } from "../../packages/adapters/src/formats/gemini/results.ts";
import { errorEnding } from "../../packages/adapters/src/formats/langgraph/endings.ts";
import { listUnder } from "../../packages/adapters/src/formats/otel/messages.ts";
import { asNumber } from "../../packages/adapters/src/writer/fields.ts";
import { parsePatch } from "../../packages/core/src/changes/parse-patch.ts";
import { fromFolder } from "../../packages/core/src/comparison/working-folders.ts";
import { describeTool } from "../../packages/core/src/index.ts";
import {
  changedFiles,
  fieldLabels,
  isBareSecret,
  parseExact,
  redactValue,
  turnToMarkdown,
} from "../../packages/core/src/internal.ts";
import { withFailure } from "../../packages/core/src/tools/hidden-failure.ts";

/** The stack holds about 4.2 million repeats. */
const run = (unit) => unit.repeat(4_400_000);

const word = run("a");
const zeros = run("0");
const ticks = run("`");
const patch = (path) => `*** Begin Patch\n*** Add File: ${path}\n+a\n*** End Patch`;

function call(name, input, output) {
  return { type: "tool", id: "c", callId: "c", name, status: "succeeded", input, output };
}

const targetOf = (name, input) => describeTool(call(name, input)).target;

function fileOf(name, input) {
  const [file] = changedFiles([call(name, input)], { describe: describeTool, redact: false });
  return file;
}

const pathOf = (name, input) => fileOf(name, input).edits[0].path;

function exported(item) {
  const turn = { id: "t", status: "completed", items: [{ id: "i", ...item }] };
  return turnToMarkdown(turn, { redact: false });
}

const exportedAnswer = (text) => exported({ type: "text", text, streaming: false });

function argumentAt(jsonPath) {
  const input = {};
  addPartialArg(input, { jsonPath, stringValue: "b" });
  return input;
}

const CASES = {
  "a password of one word": () => isBareSecret("password", `Zq7${word}`),
  "a password that ends like a numbered mask": () =>
    redactValue({ password: `zq7 #${zeros}` }).password === "[redacted]",
  "a word of a command": () => targetOf("shell", { command: ["ls", word] }).startsWith("ls a"),
  "a shell's script": () => targetOf("Bash", { command: `sh -c '${word}'` }).startsWith("aa"),
  "a patched file": () => pathOf("apply_patch", patch(word)) === word,
  "a patch in a shell": () =>
    pathOf("Bash", { command: `cd ${word} && apply_patch <<E\n${patch("b")}\nE` }) === `${word}/b`,
  "slashes in a path": () => fileOf("apply_patch", patch(`a${run("/")}b`)).path === "a/b",
  "a working folder": () => fromFolder(`/${word}/`)("cd . && ls") === "ls",
  "a rule in a diff": () => parsePatch(`Index: a\n${run("=")}\n@@ -1 +1 @@\n-a\n+b`).length === 1,
  "an exit code in a result": () =>
    withFailure(call("Bash", {}, { exit_code: `${zeros}2` })).exitCode === 2,
  "a field's name": () => fieldLabels([run("中")])[0] === run("中"),
  "digits in JSON": () => String(parseExact(run("1"))) === run("1"),
  "escapes in JSON": () => parseExact(`["${run("\\n")}", 1234567890123456]`)[0] === run("\n"),
  "spaces in an exported notice": () =>
    exported({ type: "notice", level: "info", text: `a${run(" ")}b` }).includes("a b"),
  "a fence in an exported answer": () => exportedAnswer(ticks).includes(ticks),
  "backticks in an exported answer": () => exportedAnswer(`a${ticks}`).includes(ticks),
  "a number as text": () => asNumber(`${zeros}1.${zeros}e${zeros}`) === 1,
  "a fence from ACP": () => unfenced(`${ticks}\na\n${ticks}`) === "a",
  "one word from Codex": () => outcomeOf(word).output === word,
  "an exit code from Codex": () => outcomeOf(`Exit code: ${zeros}2\nOutput:\n`).exitCode === 2,
  "a session's id from Codex": () =>
    headerOf(`Process running with session ID ${word}\nOutput:\n`).running === `session:${word}`,
  "an exit code from Gemini": () =>
    withExitCode("run_shell_command", { output: `Exit Code: ${zeros}2` }).exitCode === 2,
  "an argument's name from Gemini": () => argumentAt(`$.${word}`)[word] === "b",
  "an error from LangGraph": () => errorEnding(word).message === word,
  "an attribute's name from OTel": () => listUnder({ [`a.${zeros}.b`]: 1 }, "a.")[0].b === 1,
};

for (const [name, isRight] of Object.entries(CASES)) {
  try {
    if (!isRight()) console.log(`${name}: a wrong value`);
  } catch (error) {
    console.log(`${name}: ${error.name}`);
  }
}

console.log("done");
