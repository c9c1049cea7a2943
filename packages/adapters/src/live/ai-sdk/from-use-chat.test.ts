import { describe, expect, test } from "vitest";
import { fromUseChat } from "./from-use-chat.ts";

const user = (id, text = "Go") => ({ id, role: "user", parts: [{ type: "text", text }] });
const answer = (id, text, state = "done") => ({
  id,
  role: "assistant",
  parts: [
    { type: "reasoning", text: "Hm", state: "done" },
    { type: "tool-ls", toolCallId: "c", state: "output-available", input: { a: 1 }, output: [1] },
    { type: "text", text, state },
  ],
});

/** Gives the turns of each state of one chat. */
function chat() {
  const actions = { id: "chat", stop() {}, setMessages() {}, async sendMessage() {} };
  return (messages, status = "ready", error?) =>
    fromUseChat({ ...actions, messages, status, error }).turns;
}

describe("a delta", () => {
  test("changes only its own item, even where version 5 clones the whole message", () => {
    const show = chat();
    const history = [user("u1"), answer("a1", "Old"), user("u2")];
    const before = show([...history, answer("a2", "He", "streaming")], "streaming");
    const after = show([...history, answer("a2", "Hello", "streaming")], "streaming");

    expect(after[0]).toBe(before[0]);
    expect(after[1].items.map((item, at) => item === before[1].items[at])).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(show([...history, answer("a2", "Hello", "streaming")], "streaming")).toBe(after);
  });

  test("reads none of 10,000 earlier messages", () => {
    let reads = 0;
    const counted = (message) =>
      new Proxy(message, { get: (target, key) => (reads++, target[key]) });
    const history = Array.from({ length: 5000 }, (_, n) => [user(`u${n}`), answer(`a${n}`, "Old")])
      .flat()
      .map(counted);
    const live = [...history, user("u")];

    const show = chat();
    show([...live, answer("a", "He", "streaming")], "streaming");
    reads = 0;

    expect(show([...live, answer("a", "Hello", "streaming")], "streaming")).toHaveLength(5001);
    expect(reads).toBe(0);
  });
});

test("older history, put in front, leaves the other turns as they are", () => {
  const show = chat();
  const recent = [user("u2"), answer("a2", "New")];
  const [turn] = show(recent);

  expect(show([user("u1"), answer("a1", "Old"), ...recent])[1]).toBe(turn);
});

test("instructions make no turn, and a greeting makes its own", () => {
  const system = { ...user("s"), role: "system" };
  expect(chat()([system, answer("hello", "Hi"), user("u")], "submitted")).toMatchObject([
    { status: "unknown" },
    { status: "running" },
  ]);
});

describe("a turn's id", () => {
  test("lasts from submit to end, and through a reload", () => {
    const show = chat();
    const ids = [
      show([user("u")], "submitted"),
      show([user("u"), answer("a", "He", "streaming")], "streaming"),
      show([user("u"), answer("a", "Hello")]),
      chat()([user("u"), answer("a", "Hello")]),
    ].map(([turn]) => turn.id);

    expect(new Set(ids).size).toBe(1);
  });

  test("is new for each regeneration, retry and edit, and comes back with its branch", () => {
    const show = chat();
    const idOf = (...state) => show(...state)[0].id;

    const first = idOf([user("u"), answer("a", "One")]);
    const regenerated = idOf([user("u")], "submitted");
    expect(idOf([user("u")], "error", new Error("Down"))).toBe(regenerated);
    const retried = idOf([user("u")], "submitted");
    expect(idOf([user("u"), answer("b", "Two")])).toBe(retried);
    const unseen = idOf([user("u"), answer("c", "Three")]);
    const edited = idOf([user("u", "Stay")], "submitted");
    const editedBack = idOf([user("u")], "submitted");

    expect(new Set([first, regenerated, retried, unseen, edited, editedBack]).size).toBe(6);
    expect(idOf([user("u"), answer("a", "One")])).toBe(first);
  });
});

test("a broken-off answer is interrupted where nothing says that it was stopped", () => {
  const messages = [user("u"), answer("a", "He", "streaming")];
  const show = chat();
  show(messages, "streaming");

  expect(show(messages)[0].status).toBe("interrupted");
  expect(chat()(messages)[0].status).toBe("interrupted");
});

test("a connection that breaks in mid-answer is an interruption", () => {
  const messages = [user("u"), answer("a", "He", "streaming")];
  const show = chat();
  show(messages, "streaming");

  expect(show(messages, "error", new TypeError("network error"))[0].status).toBe("interrupted");
});
