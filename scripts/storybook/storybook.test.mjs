import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { storyNameFromExport, toId } from "storybook/internal/csf";
import { afterAll, describe, expect, test } from "vitest";
import { readReference } from "./props.mjs";
import { snippetsOf, storyFiles } from "./snippets.mjs";

describe("a story's code", () => {
  mkdirSync(".cache", { recursive: true });
  const root = resolve(mkdtempSync(".cache/snippets-"));
  const folder = join(root, "stories");
  mkdirSync(folder);
  afterAll(() => rmSync(root, { recursive: true }));

  writeFileSync(
    join(folder, "samples.ts"),
    `const name = "Read";\n/** A call. */\nexport const call = { name };\nexport const unused = 1;`,
  );

  async function snippet(story) {
    const file = join(folder, "a.stories.tsx");
    writeFileSync(
      file,
      `import { expect, fn } from "storybook/test";
      import { Topic, ToolRow } from "../react/src/index.ts";
      import { Fold } from "../../fold.tsx";
      import { call, unused } from "./samples.ts";
      const meta = { component: ToolRow, args: { onOpenChange: fn(), title: "A" } };
      export default meta;
      const base = { args: { call, open: true } };
      export const Story = ${story};`,
    );
    return (await snippetsOf(file))[0];
  }

  test("is a whole file, with what the story uses and nothing else", async () => {
    expect((await snippet("{ ...base, play: () => expect(unused) }")).code).toBe(
      `import { ToolRow } from "stepfold";
import "stepfold/styles.css";

const name = "Read";

/** A call. */
const call = { name };

export default function Example() {
  return <ToolRow onOpenChange={console.log} title="A" call={call} open />;
}
`,
    );
  });

  test("has the args where a render spreads them, under the props that it writes", async () => {
    const render = `(args) => [1].map((unused) => <Topic {...args} title={unused} />)`;
    const { code } = await snippet(`{ render: ${render} }`);
    expect(code).toContain("<Topic onOpenChange={console.log} title={unused} />");
    expect(code).not.toContain("const unused");
  });

  test.each([
    ["make(base)", "write it as an object"],
    ["{ render: () => <Fold /> }", "no entry of the package"],
    ["{ render: () => <Topic onClick={fn()} /> }", "fn, which is Storybook's"],
    [`{ args: { items: [${'"a line",'.repeat(100)}] } }`, "the limit is 90"],
  ])("is refused where it could not be pasted, or is long: %#", async (story, cause) => {
    expect((await snippet(story)).fault).toContain(cause);
  });
});

test("props come with their real types, defaults and fields, and each component has a page", () => {
  const { components, types } = readReference();
  const named = (fields, name) => fields.find((field) => field.name === name);

  expect(named(components.Activity.props, "turn")).toMatchObject({
    type: "Turn",
    isRequired: true,
  });
  expect(components.AgentChat.props.slice(0, 3).map(({ name }) => name)).toEqual([
    "sessionId",
    "turns",
    "onSend",
  ]);
  expect(named(components.AgentChat.props, "find").default).toBe("`true`");
  expect(named(components.ActivityProvider.props, "layout").choices).toContain("steps");
  expect(named(types.Turn.fields, "items").type).toBe("readonly Item[]");
  expect(named(types.Turn.fields, "branch")).toBeUndefined();
  expect(types.Item.definition).toContain("ToolItem");

  const vague = Object.entries(components).flatMap(([component, { props }]) =>
    props
      .filter(({ type, description }) => !description || /^(?:any|unknown)$/.test(type))
      .map(({ name }) => `${component}.${name}`),
  );
  expect(vague).toEqual([]);

  const stories = storyFiles()
    .map((file) => readFileSync(file, "utf8"))
    .join();
  expect(
    Object.keys(components).filter((name) => !stories.includes(`"Components/${name}"`)),
  ).toEqual([]);
});

test("each link of the introduction leads to a page", () => {
  const sources = storyFiles().map((file) => readFileSync(file, "utf8"));
  const pages = sources.flatMap((source) => {
    const [, title] = /(?:const meta|export default)\b[^]*?title: "(.+?)"/.exec(source);
    const names = source.match(/(?<=^export const )\w+/gm).map((name) => storyNameFromExport(name));
    return [`docs/${toId(title, "Docs")}`, ...names.map((name) => `story/${toId(title, name)}`)];
  });

  const links = sources.join().match(/(?<=")(?:docs|story)\/[\w-]+--[\w-]+(?=")/g);
  expect(links.filter((link) => !pages.includes(link))).toEqual([]);
});
