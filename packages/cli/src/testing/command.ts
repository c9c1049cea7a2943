import fs, { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, onTestFinished, vi } from "vitest";
import { UsageError } from "../terminal/terminal.ts";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const RECORDINGS = join(ROOT, "../shared/recordings");
export const hasRecordings = existsSync(RECORDINGS);

const UNSET =
  "CLAUDE_CONFIG_DIR CODEX_HOME GEMINI_CLI_HOME STEPFOLD_TOKEN NO_COLOR FORCE_COLOR".split(" ");

/**
 * Runs the command in this process, which is many times quicker than starting one. It works in a
 * folder of the test file's own, which is also its home. `runCommand` is the command's `run`.
 */
export function commandIn(runCommand) {
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(ROOT, ".cache/command-"));
  const before = process.cwd();
  let output;
  let spies;

  beforeEach(() => {
    process.chdir(folder);
    spies = ["stdout", "stderr"].map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        if (output) output[name] += text;
        return true;
      }),
    );
  });
  afterEach(() => {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
    process.chdir(before);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function begin(args, env) {
    for (const name of UNSET) vi.stubEnv(name, undefined);
    const all = { HOME: folder, USERPROFILE: folder, BROWSER: "none", ...env };
    for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);

    output = { stdout: "", stderr: "" };
    return runCommand(args);
  }

  return {
    folder,

    write: (name, content) => {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { mode: 0o755 });
      return path;
    },

    /** What it printed, or with `error` why it failed. `isUsage` says that the fault is in the arguments. */
    run: (args, env = {}) =>
      begin(args, env).then(
        () => output,
        (error) => ({ ...output, error: error.message, isUsage: error instanceof UsageError }),
      ),

    /** Starts a server, which lasts until the test ends. `output` grows as it prints. */
    serve: async (args, env = {}) => {
      const { server } = await begin(args, env);
      const stop = () => void server.close().closeAllConnections();
      onTestFinished(stop);

      const url = new URL(output.stdout);
      const headers = { Authorization: `Bearer ${url.searchParams.get("token")}` };
      const get = async (path) => (await fetch(url.origin + path, { headers })).json();
      return { url, get, stop, output };
    },
  };
}

/** Only the build makes the viewer's page. Run from source, the command gets one that has just the slot for a session. */
export function withBlankPage() {
  const { readFileSync } = fs;
  const blank = '<script id="session" type="application/json"></script>';

  beforeAll(() => {
    fs.readFileSync = (path, ...rest) =>
      String(path).endsWith("/packages/viewer.html") ? blank : readFileSync(path, ...rest);
    syncBuiltinESMExports();

    return () => {
      fs.readFileSync = readFileSync;
      syncBuiltinESMExports();
    };
  });
}
