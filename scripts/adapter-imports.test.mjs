import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import * as adapters from "../packages/adapters/src/index.ts";
import { hostBuild } from "./host-build.mjs";

const SOURCE = "packages/adapters/src";
const NAMES = Object.keys(adapters);
const FORMATS = readdirSync(`${SOURCE}/formats`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "common")
  .map(({ name }) => name);

/** These wrap another's content, so they use its readers of that content, but not its adapter. */
const WRAPS = { "claude-code": "anthropic" };

const formatOf = (path) =>
  FORMATS.find((name) => new RegExp(`/(?:formats|live)/${name}/`).test(path));

/** One build, with an entry for each export. It gives the modules that an export loads at once. */
async function bundleEach() {
  const entries = new Map(NAMES.map((name) => [resolve(`${name}.js`), name]));
  const { output } = await build({
    ...hostBuild(),
    plugins: [
      {
        name: "entries",
        resolveId: (id) => (entries.has(id) ? id : undefined),
        load: (id) => entries.get(id) && `export { ${entries.get(id)} } from "stepfold/adapters";`,
      },
    ],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: [...entries.keys()], preserveEntrySignatures: "strict" },
    },
  });

  return (name) => {
    const chunks = new Set(output.filter((file) => entries.get(file.facadeModuleId) === name));
    for (const { imports } of chunks)
      for (const file of output) if (imports.includes(file.fileName)) chunks.add(file);
    const modules = [...chunks].flatMap((chunk) => Object.entries(chunk.modules));
    return modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([id]) => id);
  };
}

const modulesOf = await bundleEach();
const entry = readFileSync(`${SOURCE}/index.ts`, "utf8");

test.each(NAMES)("%s pulls in no adapter but its own", (name) => {
  const [, path] = new RegExp(`\\b${name}\\b[^}]*\\} from "\\.([^"]+)"`).exec(entry);
  const modules = modulesOf(name);
  const own = formatOf(path);
  expect(modules.map(formatOf)).toContain(own);

  const isWrapped = (id) => formatOf(id) === WRAPS[own] && !id.endsWith("/adapter.ts");
  const others = modules.filter((id) => formatOf(id) && formatOf(id) !== own && !isWrapped(id));

  // `readTranscript` has to know every format, which also shows that this test sees them.
  const expected = name === "readTranscript" ? FORMATS : [];
  expect(new Set(others.map(formatOf))).toEqual(new Set(expected));
});

test("shared code names no format", () => {
  // A maker's name is enough: `openai` for its three formats, `claude` for Claude Code.
  const words = FORMATS.map((name) => name.replace(/-(?:chat|responses|agents|code|ai)$/, ""));
  const spelled = words.map((word) => word.replaceAll("-", "").split("").join("[-_ ]?"));
  const pattern = new RegExp(`(?<![a-z])(?:${spelled.join("|")})(?![a-z])`, "i");
  const namesOne = (text) => pattern.test(text.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  expect(["LANGGRAPH_EVENT", "isAiSdkPart", "OpenAI's", "hotel"].map(namesOne)).toEqual([
    true,
    true,
    true,
    false,
  ]);

  const folders = [
    `${SOURCE}/writer`,
    `${SOURCE}/input`,
    "packages/core/src",
    "packages/store/src",
  ];
  const files = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map(
        (name) => `${folder}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => file.endsWith(".ts") && !/\.test\.|\/testing\//.test(file));
  const naming = files.filter((file) => namesOne(readFileSync(file, "utf8")));

  // These speak of a maker's keys, tool names or endpoint, and not of its records.
  expect(naming.sort()).toEqual([
    "packages/core/src/secrets/patterns.ts",
    "packages/core/src/secrets/secret-value.ts",
    "packages/core/src/tools/tool-name.ts",
    "packages/store/src/names/chat-namer.ts",
  ]);
});
