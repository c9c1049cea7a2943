// Sends 10,000 requests over 50 loopback connections to a `stepfold serve` that it starts and stops.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const REQUESTS = 10_000;
const CONNECTIONS = 50;
const TURNS = 20;
const CALLS = 10;
const LIMIT_MS = 300_000;

const root = fileURLToPath(new URL("../../..", import.meta.url));

/** A scripted history of Anthropic messages. */
function transcript() {
  const call = (id) => [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "The next file should show it. ".repeat(20) },
        { type: "text", text: "I will read the next file." },
        { type: "tool_use", id, name: "Read", input: { file_path: `src/${id}.ts` } },
      ],
    },
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: id, content: "const a = 1;\n".repeat(80) }],
    },
  ];

  return Array.from({ length: TURNS }, (_, turn) => [
    { role: "user", content: `Find the fault in module ${turn}.` },
    ...Array.from({ length: CALLS }, (_, index) => call(`call-${turn}-${index}`)).flat(),
    { role: "assistant", content: [{ type: "text", text: "Found it." }] },
  ]).flat();
}

async function load(url) {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const headers = { Authorization: `Bearer ${url.searchParams.get("token")}` };
  const sockets = new Set();
  const times = [];
  let sent = 0;
  let errors = 0;

  async function isAnswered(turn) {
    const path = `/api/threads/load/turns/${turn}/reasoning`;
    const [response] = await once(get(url.origin + path, { agent, headers }), "response");
    sockets.add(response.socket);

    const body = await json(response);
    return response.statusCode === 200 && body.turn === turn && body.decisions.length === CALLS;
  }

  async function client() {
    while (sent < REQUESTS) {
      const start = performance.now();
      if (!(await isAnswered((sent++ % TURNS) + 1).catch(() => false))) errors++;
      times.push(performance.now() - start);
    }
  }

  const start = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  const seconds = (performance.now() - start) / 1000;
  agent.destroy();

  times.sort((a, b) => a - b);
  const percentile = (share) => times[Math.floor(times.length * share)];
  return {
    requests: times.length,
    connections: sockets.size,
    errors,
    seconds,
    perSecond: times.length / seconds,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
  };
}

/** The figures. An error is any answer but the right turn's log. Without `dist`, it builds its own. */
export async function measureServerLoad({ dist } = {}) {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(root, ".cache/server-load-"));
  const built = dist ?? join(folder, "dist");
  const file = join(folder, "load.json");
  let server;

  try {
    if (!dist)
      execFileSync(process.execPath, [join(root, "scripts/build.mjs"), built, "--no-check"]);
    writeFileSync(file, JSON.stringify(transcript()));

    server = spawn(process.execPath, [join(built, "cli/src/main.js"), "serve", file], {
      stdio: ["ignore", "pipe", "inherit"],
      timeout: LIMIT_MS,
    });
    for await (const line of createInterface(server.stdout)) return await load(new URL(line));
    throw new Error("The server ended before it printed its URL.");
  } finally {
    server?.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const figures = await measureServerLoad();
  console.log(figures);
  process.exitCode = figures.errors === 0 ? 0 : 1;
}
