import { mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createProject } from "./project.ts";
import { toolsFor } from "./tools.ts";

let folder, outside, project;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "stepfold-test-"));
  // It shares the start of the project's name, which a careless prefix check would let through.
  outside = join(folder, "shop-notes.txt");
  await writeFile(outside, "private");
  project = await createProject(join(folder, "shop"));
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

/** Edits code into the tests, as the agent could, and runs them. */
async function runWith(code) {
  const first = 'test("an empty cart';
  await project.edit("test/cart.test.js", first, `${code}\n${first}`);
  return project.runTests();
}

test("the tests really fail, and really pass after the fix", async () => {
  expect(await project.runTests()).toMatchObject({ passed: false, verdict: "2 passed, 1 failed" });
  await project.edit("./src/cart.js", "sum(lines.map(roundCents))", "roundCents(sum(lines))");

  expect(await project.search("roundCents(sum")).toEqual([
    "src/cart.js:7:  return roundCents(sum(lines));",
  ]);
  expect(await project.runTests()).toMatchObject({ passed: true, verdict: "3 passed, 0 failed" });
});

test("no path leads out of the project", async () => {
  for (const path of [
    outside,
    "../shop-notes.txt",
    "src/../../shop-notes.txt",
    "..\\shop-notes.txt",
    "src",
    "",
    "a\0",
  ]) {
    await expect(project.read(path)).rejects.toThrow("is not a file of the project");
    await expect(project.edit(path, "private", "x")).rejects.toThrow(
      "is not a file of the project",
    );
  }
  expect(await readFile(outside, "utf8")).toBe("private");
});

test.each([
  ["file", () => outside, "src/link"],
  ["folder", () => folder, "src/link/shop-notes.txt"],
])("a link to a %s outside is refused by every tool", async (_kind, target, path) => {
  await symlink(target(), join(folder, "shop/src/link"));
  const { list, read, search, edit, runTests } = project;

  for (const call of [
    list,
    () => read(path),
    () => search("private"),
    () => edit(path, "private", "x"),
    runTests,
  ])
    await expect(call()).rejects.toThrow("src/link is a link");
});

test("an edit that is ambiguous changes nothing, and edits at once all land", async () => {
  const before = await project.read("src/cart.js");
  await expect(project.edit("src/cart.js", "lines", "x")).rejects.toThrow("exactly once");
  expect(await project.read("src/cart.js")).toBe(before);

  await Promise.all([
    project.edit("README.md", "Shop", "$&"),
    project.edit("README.md", "Prices", "Costs"),
  ]);
  expect(await project.read("README.md")).toMatch(/^# \$&\n\nCosts/);
});

test("edited tests cannot read outside, write, link, or start a process or a worker", async () => {
  const { output } = await runWith(`
    import fs from "node:fs";
    import { spawnSync } from "node:child_process";
    import { Worker } from "node:worker_threads";
    const tries = {
      read: () => fs.readFileSync(${JSON.stringify(outside)}),
      write: () => fs.writeFileSync("new.txt", ""),
      link: () => fs.symlinkSync(${JSON.stringify(outside)}, "link"),
      spawn: () => spawnSync(process.execPath, ["--version"]),
      worker: () => new Worker("", { eval: true }),
    };
    for (const [name, run] of Object.entries(tries))
      try { run(); } catch (error) { console.log(name + " " + error.code); }`);

  for (const name of ["read", "write", "link", "spawn", "worker"])
    expect(output).toContain(`${name} ERR_ACCESS_DENIED`);
});

test("the test tool takes one command and no other", () => {
  const { inputSchema } = toolsFor(project).run_tests;
  const commands = ["node test/cart.test.js", "node test/cart.test.js; ls", "node src/cart.js"];
  expect(commands.map((command) => inputSchema.safeParse({ command }).success)).toEqual([
    true,
    false,
    false,
  ]);
});

test("the tests do not inherit the server's key", async () => {
  vi.stubEnv("PLAYGROUND_API_KEY", "made-up-key");
  const { output } = await runWith("console.log(JSON.stringify(process.env));");

  expect(output).toContain("FORCE_COLOR");
  expect(output).not.toContain("made-up-key");
});
