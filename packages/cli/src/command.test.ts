import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join, parse } from "node:path";
import { readTranscript } from "@stepfold/adapters";
import { decisionLog } from "@stepfold/core";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { FORMATS } from "../../adapters/src/formats/all.ts";
import { plantedTurn, THOUGHT } from "../../core/src/reports/testing/planted.ts";
import { TOKEN } from "../../core/src/secrets/testing/samples.ts";
import { exportTurns } from "./command/export.ts";
import { run as runCommand } from "./command/run.ts";
import { commandIn, hasRecordings, RECORDINGS, withBlankPage } from "./testing/command.ts";
import { claude, DELEGATING, jsonLines, RUN } from "./testing/sessions.ts";

const { folder, run, serve, write } = commandIn(runCommand);
withBlankPage();
const read = (name) => readFileSync(join(folder, name), "utf8");
const CONTROLS = /(?!\n)[\p{Cc}\u202e]/u;

beforeAll(() => {
  write("run.jsonl", jsonLines(RUN));
  write("empty.json", "");
  write("notes.txt", "Not a transcript");
});

test("--help answers", async () => {
  expect((await run(["view", "--help"])).stdout).toContain("stepfold reasoning FILE");
});

test.each([
  ["reasoning run.jsonl 0", 2, "counted from 1"],
  ["reasoning run.jsonl -1", 2, "no turn -1"],
  ["reasoning run.jsonl 3", 2, "only 2 turns"],
  ["reasoning run.jsonl two", 2, '"two" is not a turn number'],
  ["reasoning gone.jsonl", 1, "gone.jsonl: no such file"],
  ["reasoning .", 1, "it is a folder"],
  ["reasoning empty.json", 1, "an empty file"],
  ["view gone.jsonl --follow", 1, "gone.jsonl: no such file"],
  ["export", 2, "needs a file"],
  ["reasoning run.jsonl --follow", 2, "does not take --follow"],
  ["view notes.txt", 1, "notes.txt: Cannot read this transcript"],
  ["serve run.jsonl --port x", 2, "--port takes a number"],
  ["export run.jsonl -o ./run.jsonl", 2, "the transcript itself"],
  ["export run.jsonl -o no/run.html", 1, "Cannot write no/run.html"],
  ["constructor", 2, "Unknown command"],
])("`%s` fails with one line", async (line, code, cause) => {
  const outcome = await run(line.split(" "));
  const error = expect.stringContaining(cause);
  expect(outcome).toEqual({ stdout: "", stderr: "", error, isUsage: code === 2 });
});

describe("reasoning", () => {
  test("prints the latest turn with calls, without reasoning, secrets or control codes", async () => {
    const { stdout } = await run(["reasoning", "run.jsonl"]);
    expect(stdout).toMatch(/^Turn 1 of 2\n[^]*1\. Bash {2}succeeded\n.*Listing first\./);
    expect(stdout).not.toMatch(new RegExp(`Private musing|${TOKEN}`));
    expect(stdout).not.toMatch(CONTROLS);
  });

  test("has colour unless NO_COLOR is set", async () => {
    const output = async (env) => (await run(["reasoning", "run.jsonl"], env)).stdout;
    expect(await output({ FORCE_COLOR: "1" })).toMatch(CONTROLS);
    expect(await output({ FORCE_COLOR: "1", NO_COLOR: "1" })).not.toMatch(CONTROLS);
  });

  test("says that it is reading a large file, and which line it skipped", async () => {
    write("large.jsonl", `${jsonLines([...RUN, claude("user", "a ".repeat(5.5e6))])}{"cut`);
    const { stderr, error } = await run(["reasoning", "large.jsonl"]);
    expect(stderr).toMatch(/^Reading large.jsonl \(11 MB\)\nstepfold: large.jsonl, line 11: .*\n$/);
    expect(error).toBeUndefined();
  });
});

describe("export", () => {
  test.each(["out.html", "out.md"])("to %s has reasoning only when asked", async (name) => {
    await run(["export", "run.jsonl", "-o", name]);
    expect(read(name)).toContain("needle.txt");
    expect(read(name).includes("Private musing")).toBe(false);

    await run(["export", "run.jsonl", "-o", name, "--include-reasoning"]);
    expect(read(name).includes("Private musing")).toBe(true);
    expect(read(name).includes(TOKEN)).toBe(false);
  });

  test("masks a value that only a later turn gives away, and counts it once", async () => {
    const bare = claude("user", "Try Hunter2-fake");
    write(
      "late.jsonl",
      jsonLines([
        RUN[0],
        bare,
        ...RUN.slice(-2),
        claude("user", "DB_PASSWORD=Hunter2-fake"),
        ...RUN.slice(1),
      ]),
    );
    await run(["export", "late.jsonl", "-o", "late.md"]);

    expect(read("late.md")).toMatch(
      /^_2 likely secrets masked, reasoning left out_\n[^]*Try \[redacted]/,
    );
  });

  test("to Markdown says how many records it lacks", async () => {
    write("cut.jsonl", `${jsonLines(RUN)}{"cut`);
    await run(["export", "cut.jsonl", "-o", "cut.md"]);
    expect(read("cut.md")).toContain("_1 record could not be read, and is not shown_");
  });

  test("by default lets out no reasoning or secret", () => {
    fc.assert(
      fc.property(plantedTurn, fc.constantFrom("p.html", "p.md"), ({ turn, secret }, name) => {
        const reading = { turns: [turn], skipped: 0 };
        exportTurns({ id: "p", path: "-" }, reading, join(folder, name), false);
        const written = read(name);
        expect([THOUGHT, secret].filter((leak) => written.includes(leak))).toEqual([]);
      }),
    );
  });
});

test("every command reads a session with its subagents' files, and alike", async () => {
  for (const [name, records] of Object.entries(DELEGATING))
    write(`team/${name}`, jsonLines(records));
  const path = "team/s.jsonl";

  const [printed] = JSON.parse((await run(["reasoning", path, "all", "--json"])).stdout);
  const calls = [
    ["task", undefined],
    ["inner", "task"],
    ["deep", "inner"],
  ];
  expect(printed.decisions.map((each) => [each.callId, each.parentCallId])).toEqual(calls);

  const { stdout } = await run(["export", path, "-o", "-"]);
  const exported = JSON.parse(/id="session"[^>]*>(.+?)<\/script>/.exec(stdout)[1]);
  const contents = (turns) => turns.map(({ status, items }) => ({ status, items }));

  for (const args of [[path], ["team"], [path, "--follow"], ["team", "--follow"]]) {
    const { get } = await serve(["view", ...args, "--hide-reasoning"]);
    expect(await get("/api/threads/s/turns/1/reasoning")).toEqual(printed);
    expect(await get("/api/threads")).toEqual({ threads: [{ threadId: "s" }] });
    expect(contents((await get("/sessions?id=s")).turns)).toEqual(
      contents(exported.sessions[0].turns),
    );
  }
});

describe("serve", () => {
  test("needs its token and its own Host, and serves no other file", async () => {
    const { url, get } = await serve(["serve", "run.jsonl", "--token", "t0k"]);
    const status = async (path, headers = {}, method = "GET") => {
      const [response] = await once(
        request(url.origin, { path, headers, method }).end(),
        "response",
      );
      return response.resume().statusCode;
    };
    const bearer = { Authorization: "Bearer t0k" };

    expect(url.hostname).toBe("127.0.0.1");
    expect(await get("/api/threads/run/turns/1/reasoning")).toMatchObject({ threadId: "run" });
    expect(await status("/?token=t0k")).toBe(200);

    for (const path of [
      "/",
      "/?token=no",
      "/sessions?id=run",
      "/search?q=a&token=t0k",
      "/progress?id=run",
      "/api/threads?token=t0k",
    ]) {
      expect([path, await status(path)]).toEqual([path, 401]);
    }
    expect(await status("/api/threads", { Authorization: "Bearer no" })).toBe(401);
    expect(await status("/api/threads", { ...bearer, Host: "example.test" })).toBe(403);
    expect(await status("/sessions", bearer, "DELETE")).toBe(405);
    for (const path of ["/notes.txt", "/../notes.txt", "/sessions?id=notes.txt"]) {
      expect([path, await status(path, bearer)]).toEqual([path, 404]);
    }

    const { error } = await run(["serve", "run.jsonl", "--port", url.port]);
    expect(error).toContain("it is in use");
  });
});

test.skipIf(process.platform === "win32")("view opens its URL, with a random token", async () => {
  const BROWSER = write("browser.sh", '#!/bin/sh\nprintf %s "$1" > opened');
  const { url } = await serve(["view", "run.jsonl"], { BROWSER });

  expect(url.searchParams.get("token")).toMatch(/^[\da-f]{48}$/);
  await vi.waitFor(() => expect(read("opened")).toBe(url.href), 10_000);
});

describe.skipIf(!hasRecordings)("on the recordings", () => {
  const files = (hasRecordings ? readdirSync(RECORDINGS, { recursive: true }) : [])
    .filter((name) => /\.(?:jsonl?|sse)$/.test(name) && !name.endsWith("expected.json"))
    // The folder also has formats that the kit does not read.
    .filter((name) => FORMATS.some((format) => parse(name).dir === format.name))
    .map((name) => join(RECORDINGS, name));

  const logsOf = (file, threadId) =>
    readTranscript(readFileSync(file)).turns.map((turn, index) =>
      JSON.parse(JSON.stringify({ threadId, turn: index + 1, ...decisionLog(turn) })),
    );

  test("serve gives every turn of every file as `readTranscript` reads it", async () => {
    const { get } = await serve(["serve", ...files]);
    const { threads } = await get("/api/threads");
    expect(threads).toHaveLength(files.length);

    for (const [index, { threadId }] of threads.entries()) {
      for (const log of logsOf(files[index], threadId)) {
        expect(await get(`/api/threads/${threadId}/turns/${log.turn}/reasoning`)).toEqual(log);
      }

      const kinds = (turns) => turns.map(({ items }) => items.map(({ id, type }) => [id, type]));
      const { turns } = await get(`/sessions?id=${threadId}`);
      expect(kinds(turns)).toEqual(kinds(readTranscript(readFileSync(files[index])).turns));
    }
  });

  const oneOfEachFormat = [...new Map(files.map((file) => [parse(file).dir, file])).values()];

  test("reasoning and export read each format", async () => {
    for (const file of oneOfEachFormat) {
      const printed = await run(["reasoning", file, "all", "--json"]);
      const exported = await run(["export", file, "-o", "-"]);
      const logs = logsOf(file, parse(file).name);
      expect(JSON.parse(printed.stdout)).toEqual(logs);
      expect(exported.stdout.includes(`"id":"turn-${logs.length}"`)).toBe(true);
    }
  });

  test("view nests a session's subagent files when it is given the folder", async () => {
    const copy = (from, to) => write(to, readFileSync(join(RECORDINGS, "claude-code", from)));
    copy("session-task-parent.jsonl", "project/s.jsonl");
    copy("session-task-subagent.jsonl", "project/s/subagents/agent-a.jsonl");

    const { get } = await serve(["view", "project"]);
    expect(await get("/api/threads")).toEqual({ threads: [{ threadId: "s" }] });
    const { decisions } = await get("/api/threads/s/turns/1/reasoning");
    expect(decisions.some(({ parentCallId }) => parentCallId)).toBe(true);
  });
});

test.each([
  [["run.jsonl"], "diff needs two files"],
  [["run.jsonl", "./run.jsonl"], "are one file"],
  [["run.jsonl", "."], ". is a folder"],
  [["run.jsonl", "notes.txt"], "notes.txt: Cannot read this transcript"],
  [["missing.jsonl", "run.jsonl"], "missing.jsonl: no such file"],
  [["run.jsonl", "notes.txt", "-o", "out.html"], "notes.txt: Cannot read this transcript"],
  [["run.jsonl", "copy.jsonl", "-o", "out.md"], "diff writes a page"],
  [["run.jsonl", "copy.jsonl", "-o", "copy.jsonl"], "is the transcript itself"],
])("diff %j serves and writes nothing, and says: %s", async (args, cause) => {
  write("copy.jsonl", jsonLines(RUN));
  const { stdout, stderr, error } = await run(["diff", ...args]);

  expect(error).toBeDefined();
  expect(stderr + error).toContain(cause);
  expect([stdout, read("copy.jsonl")]).toEqual(["", jsonLines(RUN)]);
});
