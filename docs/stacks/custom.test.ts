import { readFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { expect, test } from "vitest";
import * as adapters from "../../packages/adapters/src/index.ts";
import { createActivityStore } from "../../packages/store/src/index.ts";

const { readStream, readTranscript } = adapters;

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

test("the guide's saved messages claim no ending and no success", async () => {
  const page = readFileSync(new URL("custom.md", import.meta.url), "utf8");
  const [, names, source] = /```ts\nimport (.*argumentsOf.*) from .*\n([^]*?)```/.exec(page);
  const body = source.replace("export function", "return function");
  const wrapped = `export default (${names.replace(", type Writer", "")}) => {${body}}`;
  const { code } = await transformWithOxc(wrapped, "example.ts");
  const module = await import(`data:text/javascript,${encodeURIComponent(code)}`);

  const readMessage = module.default(adapters);
  const read = (writer) => ({ push: (message) => readMessage(writer, message) });
  const formats = [adapters.defineFormat({ name: "saved", detect: () => 2, read })];
  const messages = [
    { role: "user", content: "Weather?" },
    { role: "assistant", calls: [{ id: "c", name: "look", json: '{"city":"Oslo"}' }] },
    { role: "tool", callId: "c", content: "Rain" },
    { role: "assistant", content: "Wet.", links: [{ url: "https://example.com", title: "Met" }] },
  ];

  expect(readTranscript(JSON.stringify(messages), { formats }).turns).toMatchObject([
    {
      status: "unknown",
      items: [
        { text: "Weather?" },
        { input: { city: "Oslo" }, output: "Rain", isUnconfirmed: true },
        { text: "Wet." },
        { type: "source", title: "Met" },
      ],
    },
  ]);
});

test("the guide's format, in under 40 lines, reads a file and a stream alike", async () => {
  const page = readFileSync(new URL("custom.md", import.meta.url), "utf8");
  const [, names, source] = /```ts\nimport (.*defineFormat.*) from .*\n([^]*?)```/.exec(page);
  expect(source.split("\n").length).toBeLessThan(40);

  const body = source.replace("export const acme =", "return");
  const { code } = await transformWithOxc(`export default (${names}) => {${body}}`, "example.ts");
  const acme = (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default(adapters);

  const log = [
    { op: "prompt", text: "Tidy up" },
    { op: "think", text: "List " },
    { op: "think", text: "first." },
    { op: "call", id: 1, tool: "ls", args: {} },
    { op: "result", id: 1, result: "a" },
    { op: "ping" },
    { op: "chart", points: [1] },
    { op: "chart", points: [2] },
    { op: "done", error: { status: 429, message: "Slow down" } },
    { op: "prompt", text: "Go on" },
    { op: "say", text: "Removing a." },
    { op: "call", id: 2, tool: "rm", args: { path: "a" } },
    { op: "confirm", id: 2 },
    { op: "done" },
  ]
    .map((record) => JSON.stringify(record))
    .join("\n");

  const { format, turns, diagnostics } = readTranscript(log, { formats: [acme] });
  expect(format).toBe("acme");
  expect(diagnostics).toMatchObject([{ code: "unread-records", count: 2 }]);
  const expected = [
    {
      status: "rate-limited",
      items: [{ text: "Tidy up" }, { text: "List first." }, { output: "a" }, { text: "Slow down" }],
    },
    {
      status: "waiting",
      items: [{}, { text: "Removing a." }, { status: "awaiting-approval" }, { status: "pending" }],
    },
  ];
  expect(turns).toMatchObject(expected);
  expect(() => readTranscript(log)).toThrow("JSON of another kind");

  const store = createActivityStore();
  await readStream(new Response(log), { adapter: acme.createAdapter(), store, sessionId: "a" });
  expect(store.turns("a")).toMatchObject(expected);
});
