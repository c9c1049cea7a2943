import type { ActivityEvent, Item, Turn } from "stepfold/core";
import { line, repeat, section } from "./texts.ts";

const user = (n: number): Item => ({ type: "user", id: "user", text: `Why is total ${n} off?` });

const reasoning = (n: number): Item => ({
  type: "reasoning",
  id: `reasoning-${n}`,
  text: `Invoice ${n} may round each line before the sum. I should read the code that adds them.`,
  streaming: false,
});

const call = (n: number, output = repeat(4, line)): Item => ({
  type: "tool",
  id: `call-${n}`,
  callId: `call-${n}`,
  name: n % 3 === 2 ? "Bash" : "Read",
  status: "succeeded",
  input: n % 3 === 2 ? { command: `npm test -- case-${n}` } : { file_path: `src/file-${n}.ts` },
  output,
});

const list = <Member>(length: number, make: (index: number) => Member) =>
  Array.from({ length }, (_, index) => make(index));

const topic = (n: number) => [reasoning(n), ...list(3, (index) => call(n * 3 + index))];

/** A user message, two reasoning blocks, six calls and a 1 KB answer. */
const finished = (n: number): Turn => ({
  id: `turn-${n}`,
  status: "completed",
  items: [
    user(n),
    ...topic(n * 2),
    ...topic(n * 2 + 1),
    { type: "text", id: "answer", text: section(n), streaming: false },
  ],
});

/** What the running turn holds above its answer. */
export const works = {
  none: () => [],
  usual: () => [...topic(-2), ...topic(-1)],
  manyTopics: () => list(1000, (n) => [reasoning(n), ...list(5, (i) => call(n * 5 + i))]).flat(),
  oneTopic: () => [reasoning(0), ...list(5000, (n) => call(n))],
  hugeResult: () => [reasoning(0), call(0, `w1x ${"0123456789 abcdefgh ".repeat(250_000)}`)],
} satisfies Record<string, () => Item[]>;

/** `count` turns, of which the last is streaming `text`. */
export function conversation(
  count: number,
  work: readonly Item[],
  text: string,
  type: "text" | "reasoning" = "text",
): Turn[] {
  const answer: Item = { type, id: "answer", text, streaming: true };
  const live: Turn = { id: "live", status: "running", items: [user(count), ...work, answer] };
  // A copy has flat strings, as data from a network has. Flattening would count as the kit's heap.
  return structuredClone([...list(count - 1, finished), live]);
}

/** 50 events: reasoning, six calls and an answer. */
function step(n: number): ActivityEvent[] {
  const id = `step-${n}`;
  const calls = list(6, (index): ActivityEvent[] => {
    const callId = `${id}-call-${index}`;
    return [
      { type: "tool-start", callId, name: "Read", input: { file_path: `src/file-${index}.ts` } },
      { type: "tool-end", callId, output: line(n) },
    ];
  });

  return [
    ...list<ActivityEvent>(15, () => ({ type: "reasoning-delta", id, delta: "Read the totals. " })),
    { type: "reasoning-end", id },
    ...calls.flat(),
    ...list<ActivityEvent>(21, () => ({
      type: "text-delta",
      id: `${id}-text`,
      delta: "It is **rounded**. ",
    })),
    { type: "text-end", id: `${id}-text` },
  ];
}

/** `count` events, in turns of 53 or all in one turn. */
export function events(count: number, shape: "many" | "one"): ActivityEvent[] {
  const turn = (n: number): ActivityEvent[] => [
    { type: "turn-start", turnId: `turn-${n}` },
    { type: "user", id: "user", text: `Why is total ${n} off?` },
    ...step(n),
    { type: "turn-end", reason: "completed" },
  ];
  return list(Math.ceil(count / 50), shape === "many" ? turn : step)
    .flat()
    .slice(0, count);
}
