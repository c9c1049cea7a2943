import { describe, expect, test } from "vitest";
import { defaultOpen } from "../topics/default-open.ts";
import { groupTopics } from "../topics/group-topics.ts";
import { createChatReader } from "./chat-reader.ts";
import { chatFingerprint } from "./fingerprint.ts";

const parsed = (value) => JSON.parse(JSON.stringify(value));
const user = (text, id?) => ({ type: "user", text, id });
const says = (text, id?) => ({ type: "assistant", text, id });
const thinks = (text, id?) => ({ type: "thinking", text, id });
const keys = (turns) =>
  Object.fromEntries(turns.flatMap(({ items }) => items.map(({ text, id }) => [text, id])));

const messages = [
  user("Hello", 1),
  says("Hi", 2),
  user("Fix it", 3),
  thinks("Look first", 4),
  { type: "tool", id: 5, name: "read", status: "succeeded", input: { path: "a.ts" } },
  says("Do", 6),
];

describe("a view model as turns", () => {
  test("a turn starts at each user's message, and is grouped like any other", () => {
    const turns = createChatReader()({ messages, status: "thinking" });

    expect(turns.map(({ id, status }) => `${id} ${status}`)).toEqual(["1 unknown", "3 running"]);
    expect(groupTopics(turns[1]).map(({ type }) => type)).toEqual(["user", "topic", "text"]);
    expect(turns[1].items.map((item) => item.streaming)).toEqual([
      undefined,
      false,
      undefined,
      true,
    ]);
  });

  test("a freshly parsed frame gives a new identity only to what changed", () => {
    const read = createChatReader();
    const first = read(parsed({ messages }));
    expect(read(parsed({ messages }))).toBe(first);

    const second = read(parsed({ messages: messages.with(-1, says("Done", 6)) }));
    expect(second[0]).toBe(first[0]);
    expect(second[1].items.map((item, at) => item === first[1].items[at])).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("a message without an id keeps its key as it grows, and as others come and go", () => {
    const read = createChatReader();
    const first = keys(read({ messages: [user("a"), thinks("b"), user("c"), thinks("d")] }));
    const prepended = [user("x"), thinks("y"), user("a"), thinks("b"), user("c"), thinks("de")];
    const second = keys(read({ messages: prepended }));
    const third = keys(read({ messages: [user("c"), says("z"), thinks("def"), thinks("g")] }));

    expect([second.a, second.b, second.c, second.de]).toEqual(Object.values(first));
    expect([third.c, third.def]).toEqual([first.c, first.d]);
    expect(new Set([...Object.values(second), third.z, third.g]).size).toBe(8);
  });

  test("a repeated id and unreadable messages are reported once, and nothing is dropped", () => {
    const faults = [];
    const read = createChatReader({ onDiagnostic: ({ message }) => faults.push(message) });
    const odd = [user("a", 1), says("b", "1"), { type: "video", id: 2 }, null, says(7, 3)];
    const [turn] = read({ messages: odd });

    expect(read(parsed({ messages: odd }))[0]).toBe(turn);
    expect(turn.items.map(({ type }) => type)).toEqual([
      "user",
      "text",
      "custom",
      "custom",
      "custom",
    ]);
    expect(faults).toHaveLength(4);
    expect(faults[1]).toBe('In message "2", its type is "video".');
    expect(read({ messages: null })[0]).toBe(turn);
  });

  test("usage adds up within its turn", () => {
    const usage = { type: "usage", inputTokens: 5, cacheReadTokens: 2, cost: 0.25 };
    const turns = createChatReader()({ messages: [user("a"), usage, usage, user("b")] });
    expect(turns.map((turn) => turn.usage)).toEqual([
      { inputTokens: 10, cacheReadTokens: 4, cost: 0.5 },
      undefined,
    ]);
  });

  test("a request stays open when the user writes again before answering it", () => {
    const preview = { type: "command", command: "ls" };
    const request = { type: "approval", id: 2, toolName: "shell", preview };
    const [turn] = createChatReader()({
      messages: [user("a"), request, user("b")],
      status: "waiting",
    });

    expect(turn.status).toBe("waiting");
    expect(turn.items[1]).toMatchObject({
      requestId: "2",
      status: "pending",
      input: { command: "ls" },
    });
  });

  test("styled lines are also plain text, and lose a colour that is not one", () => {
    const lines = [
      [
        { text: "a", foreground: "url(x)" },
        { text: "b", flags: 1 },
      ],
      [{ text: "c" }],
    ];
    const [turn] = createChatReader()({ messages: [{ type: "styled-assistant", lines }] });

    expect(turn.items[0].text).toBe("ab\nc");
    expect(turn.items[0].styled[0]).toEqual([{ text: "a" }, { text: "b", flags: 1 }]);
  });
});

test.each([
  [false, [], false, true],
  [true, [], true, false],
  [true, [{ type: "tool" }], true, true],
])(
  "with collapsed %s, calls %j and active %s, a topic is open: %s",
  (collapsed, calls, active, open) => {
    const items = [{ type: "reasoning", collapsed }, ...calls];
    expect(defaultOpen({ part: "topic", items, active, phase: "thought" })).toBe(open);
  },
);

test("the fingerprint survives JSON, and changes with any edit", () => {
  const model = { messages, prompt: { text: "a", cursor: { line: 0, column: 1 } } };
  const others = [
    { ...model, status: "error" },
    { ...model, prompt: { text: "a", cursor: { line: 0, column: 0 } } },
    { ...model, messages: messages.with(1, says("Ho", 2)) },
    { ...model, messages: messages.toReversed() },
    { ...model, messages: [{ type: "tool", input: 1n }] },
  ];

  expect(chatFingerprint(parsed(model))).toBe(chatFingerprint(model));
  expect(new Set([model, ...others].map(chatFingerprint)).size).toBe(6);
});
