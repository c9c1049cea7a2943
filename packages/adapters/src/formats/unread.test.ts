import { expect, test } from "vitest";
import { readTranscript } from "../input/transcript/read-transcript.ts";
import { FORMATS } from "./all.ts";

const words = "Hello there";
const parts = [{ type: "text", content: words }];
const messages = ["user", "assistant", "narrator"].flatMap((role) => [
  { role, content: words },
  { role, parts },
  { role, content: [{ type: "novel", text: words }] },
  { role, content: [{ type: "novel", content: words }] },
]);
const records = [
  ...messages,
  ...messages.map((message) => ({ messages: [message] })),
  { type: "novel", text: words },
  { type: "novel", id: "a", content: words },
  { message: { role: "user", content: words } },
  { text: words },
];

test.each(FORMATS)("$name shows or reports every record that has content", ({ createAdapter }) => {
  const lost = records.filter((record) => {
    const diagnostics = [];
    const adapter = createAdapter({ onDiagnostic: (each) => diagnostics.push(each) });
    const events = [...adapter.push(record), ...adapter.end()];
    return diagnostics.length === 0 && !JSON.stringify(events).includes(words);
  });
  expect(lost.map((record) => JSON.stringify(record))).toEqual([]);
});

test("bare messages in OpenTelemetry's shape are refused, and no format is blamed", () => {
  const call = { type: "tool_call", id: "c", name: "f", arguments: {} };
  const list = [
    { role: "user", parts },
    { role: "assistant", parts: [{ type: "reasoning", content: words }, call] },
  ];
  for (const file of [list, { messages: list }])
    expect(() => readTranscript(JSON.stringify(file))).toThrow("found JSON of another kind");
});
