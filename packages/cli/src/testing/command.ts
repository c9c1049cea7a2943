import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { TOKEN } from "../../../core/src/secrets/testing/samples.ts";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const RECORDINGS = join(ROOT, "../shared/recordings");
export const hasRecordings = existsSync(RECORDINGS);

export const HOSTILE = "</script><!--<script>window.ran=1</script><img src=x onerror=ran=1> $&";

export const jsonLines = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");

export const claude = (role, content, more = {}) => ({
  type: role,
  session_id: "s",
  parent_tool_use_id: null,
  message: {
    role,
    content,
    ...(role === "assistant" && { id: `m${JSON.stringify(content).length}` }),
  },
  ...more,
});

const result = { type: "result", subtype: "success", session_id: "s", total_cost_usd: 0.04 };

/** A scripted Claude Code run of two turns: the first has a call, and the second only text. */
export const RUN = [
  { type: "system", subtype: "init", session_id: "s", model: "scripted-model" },
  claude("user", `Deploy with ${TOKEN} please`),
  claude("assistant", [
    { type: "thinking", thinking: "Private musing", signature: "x" },
    { type: "text", text: "Listing\u001b[2J\u001b]0;title\u0007\u009b\u202e first." },
    { type: "tool_use", id: "c1", name: "Bash", input: { command: `ls ${TOKEN}\u009b` } },
  ]),
  claude("user", [{ type: "tool_result", tool_use_id: "c1", content: "needle.txt" }]),
  claude("assistant", [{ type: "text", text: `Deployed. ${HOSTILE}` }]),
  result,
  claude("user", "Thanks"),
  claude("assistant", [{ type: "text", text: "Any time." }]),
  result,
];

/** A line of a session that Claude Code saved, `second` seconds into it. */
export const saved = (second, role, content, more = {}) => ({
  type: role,
  uuid: `u${second}`,
  sessionId: "s",
  cwd: "/home/dev/shop",
  timestamp: new Date(Date.UTC(2026, 0, 5, 12, 0, second)).toISOString(),
  message: { role, content, ...(role === "assistant" && { id: `m${second}` }) },
  ...more,
});

export const use = (id, name, input) => [{ type: "tool_use", id, name, input }];
export const outcome = (id, content, more) => [
  { type: "tool_result", tool_use_id: id, content, ...more },
];

const by = (agentId) => ({ isSidechain: true, agentId });

/** The files of a scripted session whose subagent starts another, with a name that sorts first. */
export const DELEGATING = {
  "s.jsonl": [
    saved(0, "user", "Survey the code"),
    saved(1, "assistant", use("task", "Task", { prompt: "Look around" })),
    saved(8, "user", outcome("task", "Looked")),
    saved(9, "assistant", "Surveyed."),
  ],
  "s/subagents/agent-b.jsonl": [
    saved(2, "user", "Look around", by("b")),
    saved(3, "assistant", use("inner", "Task", { prompt: "Look closer" }), by("b")),
    saved(7, "user", outcome("inner", "Seen"), by("b")),
  ],
  "s/subagents/agent-a.jsonl": [
    saved(4, "user", "Look closer", by("a")),
    saved(5, "assistant", use("deep", "Bash", { command: "ls depths" }), by("a")),
    saved(6, "user", outcome("deep", "pearl.txt"), by("a")),
  ],
};

/** Builds the package into a folder of this test file's own, and runs its command there. */
export function builtCommand() {
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(ROOT, ".cache/command-"));
  const dist = join(folder, "dist");

  beforeAll(() => {
    execFileSync(process.execPath, [join(ROOT, "scripts/build.mjs"), dist, "--no-check"]);
  }, 180_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function start(args, env = {}) {
    const child = spawn(process.execPath, [join(dist, "cli/src/main.js"), ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, BROWSER: "none", ...env },
    });
    onTestFinished(() => void child.kill());
    return child;
  }

  return {
    folder,
    dist,
    start,

    write: (name, content) => {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { mode: 0o755 });
      return path;
    },

    run: async (args, { input = "", env = {} } = {}) => {
      const child = start(args, env);
      child.stdin.on("error", () => {}).end(input);
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { stdout, stderr, code };
    },

    /** Starts a server, and resolves once it has printed its URL. */
    serve: async (args, env = {}) => {
      const child = start(args, env);
      const stderr = text(child.stderr);

      for await (const line of createInterface(child.stdout)) {
        const url = new URL(line);
        const headers = { Authorization: `Bearer ${url.searchParams.get("token")}` };
        const get = async (path) => (await fetch(url.origin + path, { headers })).json();
        return { child, url, get, stderr };
      }
      throw new Error(await stderr);
    },
  };
}
