import fc from "fast-check";
import { reduceEvents } from "../index.ts";

export const begin = (turnId = "t") => ({ type: "turn-start", turnId });
export const user = (text, id = "u") => ({ type: "user", id, text });
export const think = (id, delta = `thinking ${id}`, more = {}) => ({
  type: "reasoning-delta",
  id,
  delta,
  ...more,
});
export const thought = (id) => ({ type: "reasoning-end", id });
export const say = (id, delta = `text ${id}`, more = {}) => ({
  type: "text-delta",
  id,
  delta,
  ...more,
});
export const start = (callId, more = {}) => ({ type: "tool-start", callId, name: "Read", ...more });
export const end = (callId, more = {}) => ({ type: "tool-end", callId, ...more });
export const ask = (requestId, callId, more = {}) => ({
  type: "approval-request",
  requestId,
  callId,
  ...more,
});
export const answer = (requestId, status, more = {}) => ({
  type: "approval-end",
  requestId,
  status,
  ...more,
});
export const finish = (reason = "completed", message) => ({ type: "turn-end", reason, message });

export const run = (...events) => reduceEvents([], [begin(), ...events.flat()]);
export const turnOf = (...events) => run(...events).at(-1);

/** Each call's and each approval's status, in order. */
export const statuses = (turn) =>
  turn.items.filter((item) => item.status).map((item) => item.status);

const WORDS = {
  R: (id) => [think(id), thought(id)],
  T: (id) => [start(id)],
  A: (id) => [ask(id)],
  N: (id) => [{ type: "notice", id, level: "error", text: id }],
  x: (id) => [say(id)],
};

/** "R1 T1 x1" is reasoning, a call and a text with those ids. A is an approval, and N a notice. */
export const script = (words) => words.split(" ").flatMap((id) => WORDS[id[0]](id));

const id = fc.constantFrom("a", "b", "c", "__proto__", "constructor");
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const delta = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 8 }),
  fc.constantFrom(" ", "\n", ""),
);
const type = (...types) => fc.constantFrom(...types);

/** Any well-formed event, over so few ids that they collide all the time. */
export const anyEvent = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      type: type("reasoning-delta", "text-delta"),
      id: maybe(id),
      delta,
      parentId: maybe(id),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      type: type("tool-start"),
      callId: id,
      name: id,
      parentId: maybe(id),
      status: maybe(type("pending")),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      type: type("tool-end"),
      callId: id,
      error: maybe(delta),
      status: maybe(type("denied", "running", "cancelled")),
    }),
  },
  fc.record({ type: type("reasoning-end", "text-end", "reasoning-redacted", "remove"), id }),
  fc.record({ type: type("tool-input-delta", "tool-output-delta"), callId: id, delta }),
  fc.record({
    type: type("approval-request"),
    requestId: id,
    callId: maybe(id),
    batchId: maybe(id),
    parentId: maybe(id),
  }),
  fc.record({
    type: type("approval-end"),
    requestId: id,
    status: type("allowed", "denied", "cancelled", "expired"),
  }),
  fc.record({ type: type("user", "notice"), id, text: delta, level: type("info", "error") }),
  fc.record({
    type: type("upsert"),
    item: fc.record({ type: type("text", "reasoning"), id, text: delta, streaming: fc.boolean() }),
  }),
  fc.record({ type: type("turn-start", "turn-reopen", "turn-remove"), turnId: id }),
  fc.record({
    type: type("turn-end"),
    reason: type("completed", "completed", "cancelled", "error", "interrupted"),
  }),
);

export const anyEvents = fc.array(anyEvent, { maxLength: 40, size: "max" });
