import { expect, test } from "vitest";
import { withArrivingInput } from "./arriving-input.ts";

const read = (inputText) =>
  withArrivingInput({ name: "Bash", status: "pending", inputText }, undefined).input;

test.each([
  ['{"path":"src/a.ts","con', { path: "src/a.ts" }],
  ['{"path":"src/a.ts"', { path: "src/a.ts" }],
  ['{"command": "npm run bui', { command: "npm run bui" }],
  ['{"path": "a", "limit": 12', { path: "a" }],
  ["not json", undefined],
])("what has arrived is read (%#)", (text, input) => {
  expect(read(text)).toEqual(input);
});

test("no part of a token shows before it can be masked", () => {
  const token = `ghp_${"aB3x".repeat(9)}`;

  for (let length = 1; length <= token.length; length++) {
    const input = read(`{"edits": [{"text": "use ${token.slice(0, length)}`);
    expect(input.edits[0].text).toMatch(/^use /);
    expect(input.edits[0].text).not.toContain("aB");
  }
});
