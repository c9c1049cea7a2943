import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const CASES = [
  ["packages/core", "@stepfold/store", false],
  ["packages/core", "react", false],
  ["packages/core", "node:fs", false],
  ["packages/adapters", "@stepfold/core/internal", true],
  ["packages/adapters", "@stepfold/store", false],
  ["packages/adapters", "ai", false],
  ["packages/ai-sdk", "ai", true],
  ["packages/ai-sdk", "@stepfold/adapters/internal", true],
  ["packages/ai-sdk", "@stepfold/react/internal", true],
  ["packages/ai-sdk", "@stepfold/react", false],
  ["packages/ai-sdk", "@stepfold/store", false],
  ["packages/react", "ai", false],
  ["packages/store", "../../react/src/index.ts", false],
  ["packages/react", "@stepfold/store", true],
  ["packages/react", "@stepfold/adapters", false],
  ["packages/react/src/panel/chat", "../../conversation/conversation.tsx", true],
  ["packages/react/src/conversation", "../panel/chat/agent-chat.tsx", false],
  ["packages/react/src/conversation", "../index.ts", false],
  ["packages/react/src/conversation/turn", "../../parts/tools/tool-row.tsx", true],
  ["packages/react/src/parts/tools", "../../conversation/find/search.ts", false],
  ["packages/react/src/parts/tools", "../../markdown/markdown.tsx", true],
  ["packages/react/src/parts/tools", "@stepfold/adapters", false],
  ["packages/react/src/markdown", "../parts/primitives/icon.tsx", false],
  ["packages/react/src/markdown", "../headless/rendering/boundary.tsx", true],
  ["packages/react/src/markdown", "@stepfold/core", false],
  ["packages/react/src/windowing", "../headless/provider/kit.ts", false],
  ["packages/react/src/headless/provider", "../../parts/tools/tool-row.tsx", false],
  ["packages/react/src/headless/provider", "../../markdown/markdown.tsx", false],
  ["packages/react/src/headless/provider", "../../theme/theme.css", false],
  ["packages/react/src/headless/provider", "lucide-react", false],
  ["packages/react/src/headless/provider", "../labels/labels.ts", true],
  ["packages/cli", "@stepfold/adapters", true],
  ["packages/cli", "@stepfold/store", false],
  ["apps/viewer", "stepfold/core", true],
  ["apps/viewer", "@stepfold/core", false],
];

test("the linter allows an import only along the arrows of the architecture", () => {
  const folder = mkdtempSync(join(tmpdir(), "stepfold-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(".oxlintrc.json", join(folder, ".oxlintrc.json"));

  CASES.forEach(([from, target], index) => {
    const file = join(folder, from, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import "${target}";\n`);
  });

  const oxlint = resolve("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "-f", "unix"], {
    cwd: folder,
    encoding: "utf8",
  });
  const allowed = CASES.map(([from, target], index) => [
    from,
    target,
    !stdout.includes(`case-${index}.ts`),
  ]);
  expect(allowed).toEqual(CASES);
});

/** Entries, which gather every folder, and what is not shipped. */
const EXEMPT = /\.(?:test|stories)\.|\/(?:testing|stories)\/|\/(?:index|internal|server)\.ts$/;

/**
 * The folders that import each other, directly or through others. Folders are compared where their
 * paths part, and the files that lie loose in a folder count as one more.
 */
function circlesIn(imports) {
  const arrows = new Map();

  for (const files of imports) {
    const [from, to] = files.map((file) => posix.dirname(file).split("/"));
    const depth = [...from, ""].findIndex((name, at) => name !== (to[at] ?? "")) + 1;
    const [a, b] = [from, to].map((path) => path.slice(0, depth).join("/"));
    if (a !== b) arrows.set(a, new Set(arrows.get(a)).add(b));
  }

  return [...arrows.keys()].filter((start) => {
    const reached = new Set(arrows.get(start));
    for (const folder of reached) arrows.get(folder)?.forEach((next) => reached.add(next));
    return reached.has(start);
  });
}

function importsIn(source) {
  return readdirSync(source, { recursive: true })
    .map((name) => `${source}/${name.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !EXEMPT.test(file))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => [
        file,
        posix.join(posix.dirname(file), path),
      ]),
    );
}

test("a circle is found where different files close it", () => {
  const imports = [
    ["src/a/1.ts", "src/b/1.ts"],
    ["src/b/deep/2.ts", "src/c/1.ts"],
    ["src/d/1.ts", "src/a/1.ts"],
  ];
  expect(circlesIn(imports)).toEqual([]);
  expect(circlesIn([...imports, ["src/c/2.ts", "src/a/2.ts"]])).toEqual([
    "src/a",
    "src/b",
    "src/c",
  ]);
});

test.each(readdirSync("packages"))("no folders of packages/%s import each other", (name) => {
  expect(circlesIn(importsIn(`packages/${name}/src`))).toEqual([]);
});
