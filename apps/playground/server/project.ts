import { execFile } from "node:child_process";
import { mkdir, readdir, readFile, realpath, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { SAMPLE_PROJECT, TEST_FILE } from "./sample-project.ts";

const MAX_FILE_LENGTH = 100_000;
const MAX_MATCHES = 100;
const TEST_TIMEOUT_MS = 20_000;

/** With it, a process may start no other, write nothing, and read only what it is allowed to. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** The SDK tells the model `String(error)`, and that must equal what the page is told. */
export class ToolFailure extends Error {
  override toString = () => this.message;
}

export type Project = Awaited<ReturnType<typeof createProject>>;

/** The files under a folder. Links are never followed, and one is enough to refuse the project. */
async function filesIn(root: string, folder = ""): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) files.push(...(await filesIn(root, path)));
    else if (entry.isFile()) files.push(path);
    else throw new ToolFailure(`${path} is a link or a device, and could lead out of the project.`);
  }
  return files.toSorted();
}

function verdictOf(output: string): string {
  const count = (word: string) =>
    new RegExp(`^. ${word} (\\d+)$`, "m").exec(stripVTControlCharacters(output))?.[1];
  const [passed, failed] = [count("pass"), count("fail")];
  return passed && failed ? `${passed} passed, ${failed} failed` : "The tests did not finish";
}

/** Writes a copy of the sample project, and gives the only things that the agent can do to it. */
export async function createProject(folder: string) {
  for (const [path, text] of Object.entries(SAMPLE_PROJECT)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }

  const root = await realpath(folder);
  const list = () => filesIn(root);

  /** A path from the model is only ever compared with the listing, so it cannot name anything else. */
  async function locate(path: string): Promise<string> {
    const found = (await list()).find((file) => file === posix.normalize(path));
    if (!found) throw new ToolFailure(`${path} is not a file of the project.`);
    return join(root, found);
  }

  const read = async (path: string) => readFile(await locate(path), "utf8");

  /** Plain text, since a model's regular expression could hang the server. */
  async function search(query: string): Promise<string[]> {
    const matches: string[] = [];
    for (const path of await list()) {
      for (const [index, line] of (await read(path)).split("\n").entries())
        if (line.includes(query)) matches.push(`${path}:${index + 1}:${line}`);
    }
    return matches.slice(0, MAX_MATCHES);
  }

  async function replace(path: string, oldText: string, newText: string): Promise<void> {
    const pieces = (await read(path)).split(oldText);
    if (oldText === "" || pieces.length !== 2)
      throw new ToolFailure(`The old text must occur exactly once in ${path}.`);

    const text = pieces.join(newText);
    if (text.length > MAX_FILE_LENGTH)
      throw new ToolFailure(`${path} would be over ${MAX_FILE_LENGTH} characters long.`);
    await writeFile(await locate(path), text);
  }

  /** The model may call several edits at once, and each must see the last one's result. */
  let lastEdit: Promise<unknown> = Promise.resolve();

  function edit(path: string, oldText: string, newText: string): Promise<void> {
    const done = lastEdit.then(() => replace(path, oldText, newText));
    lastEdit = done.catch(() => {});
    return done;
  }

  /** The agent can edit the tests, so they run confined, and without the server's environment. */
  async function runTests(signal?: AbortSignal) {
    const flags = [PERMISSION_FLAG, `--allow-fs-read=${root}`, "--no-warnings"];
    const args = [
      ...flags,
      "--stack-trace-limit=1",
      "--test-reporter=spec",
      await locate(TEST_FILE),
    ];
    const options = { cwd: root, env: { FORCE_COLOR: "1" }, timeout: TEST_TIMEOUT_MS, signal };

    return new Promise<{ passed: boolean; verdict: string; output: string }>((resolve) => {
      execFile(process.execPath, args, { ...options, killSignal: "SIGKILL" }, (error, out, err) => {
        const output = (out + err)
          .replaceAll(`file://${root}/`, "")
          .replaceAll(root, ".")
          .trimEnd();
        resolve({ passed: !error, verdict: verdictOf(output), output });
      });
    });
  }

  return { list, read, search, edit, runTests };
}
