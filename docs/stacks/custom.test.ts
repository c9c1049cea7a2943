import { readFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { expect, test } from "vitest";
import { readStream } from "../../packages/adapters/src/index.ts";
import { createActivityStore } from "../../packages/store/src/index.ts";

/** Runs the page's own code block that exports `name`. */
async function example(name: string) {
  const page = readFileSync(new URL("custom.md", import.meta.url), "utf8");
  const blocks = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, block]) => block);
  const source = blocks.find((block) => block.includes(`function ${name}(`));

  const { code } = await transformWithOxc(source, "example.ts");
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`))[
    name
  ];
}

test("the guide's three callbacks make whole turns without any ids", async () => {
  const ask = await example("ask");
  const store = createActivityStore({ onDiagnostic: ({ message }) => expect.fail(message) });

  async function agent(_prompt, { thinking, toolStart, toolEnd }) {
    thinking("Two files ");
    thinking("to read.");
    toolStart("read", { path: "a" });
    toolStart("read", { path: "b" });
    toolEnd("read", "A");
    toolEnd("read", undefined, "No such file");
    thinking("One is missing.");
    return "Only a exists.";
  }
  async function failing(_prompt, { toolStart }) {
    toolStart("write", {});
    throw new Error("Out of credit");
  }
  await ask(agent, "Compare them", store, "a");
  await ask(failing, "Create b", store, "a");

  expect(store.turns("a")).toMatchObject([
    {
      status: "completed",
      items: [
        { type: "user", text: "Compare them" },
        { type: "reasoning", text: "Two files to read.", streaming: false },
        { input: { path: "a" }, status: "succeeded", output: "A" },
        { input: { path: "b" }, status: "failed", error: "No such file" },
        { type: "reasoning", text: "One is missing.", streaming: false },
        { type: "text", text: "Only a exists.", streaming: false },
      ],
    },
    {
      status: "error",
      items: [{ text: "Create b" }, { status: "interrupted" }, { text: "Out of credit" }],
    },
  ]);
});

test.each([
  ['{"say":"Hel"}\n{"say":"lo"}\n{"done":true}', "completed"],
  ['{"say":"Hello"}\n', "interrupted"],
])("the guide's adapter reads %j as %s", async (body, status) => {
  const adapter = (await example("createAdapter"))();
  const store = createActivityStore();
  await readStream(new Response(body), { adapter, store, sessionId: "a" });

  expect(store.turns("a")).toMatchObject([{ status }]);
  expect(store.turns("a")[0].items[0]).toMatchObject({ text: "Hello" });
});
