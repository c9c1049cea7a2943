import type { ActivityEvent, Item, ToolItem, Turn } from "stepfold/core";
import { line, repeat, section } from "./texts.ts";

const user = (n: number): Item => ({ type: "user", id: "user", text: `Why is total ${n} off?` });

const reasoning = (n: number): Item => ({
  type: "reasoning",
  id: `reasoning-${n}`,
  text: `Invoice ${n} may round each line before the sum. I should read the code that adds them.`,
  streaming: false,
});

const call = (n: number, output = repeat(4, line)): ToolItem => ({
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

const running = (n: number, output?: string): ToolItem => ({
  ...call(n),
  status: "running",
  output,
});

/** How many calls, or lines of a terminal, there are before the first step. */
const BEFORE_STEPS = 2000;

/** What the running turn holds above its answer. */
export const works = {
  none: () => [],
  usual: () => [...topic(-2), ...topic(-1)],
  manyTopics: () => list(1000, (n) => [reasoning(n), ...list(5, (i) => call(n * 5 + i))]).flat(),
  oneTopic: () => [reasoning(0), ...list(5000, (n) => call(n))],
  hugeResult: () => [reasoning(0), call(0, `w1x ${"0123456789 abcdefgh ".repeat(250_000)}`)],
  calls2000: () => [reasoning(0), ...list(BEFORE_STEPS, (n) => call(n))],
  terminal: () => [reasoning(0), running(2, repeat(BEFORE_STEPS, line))],
} satisfies Record<string, () => Item[]>;

/** A new call starts as the one before it ends, or the running command prints a line. */
export type Step = { readonly kind: "call" | "line"; readonly index: number };

/** What the page holds after a step. */
export const STEP_MARKS = {
  call: (index: number) => `-${BEFORE_STEPS + index}`,
  line: (index: number) => `w${BEFORE_STEPS + index}x`,
};

export function eventsOf({ kind, index }: Step): ActivityEvent[] {
  const n = BEFORE_STEPS + index;
  if (kind === "line") return [{ type: "tool-output-delta", callId: "call-2", delta: line(n) }];

  const { callId, output } = call(n - 1);
  const { name, input } = call(n);
  const start: ActivityEvent = { type: "tool-start", callId: `call-${n}`, name, input };
  return index === 0 ? [start] : [{ type: "tool-end", callId, output }, start];
}

/** The same step, as a host that owns its turns takes it. */
export function afterStep(items: readonly Item[], { kind, index }: Step): Item[] {
  const n = BEFORE_STEPS + index;
  if (kind === "call") return [...items.with(-1, call(n - 1)), running(n)];

  const last = items.at(-1);
  const output = last?.type === "tool" && typeof last.output === "string" ? last.output : "";
  return items.with(-1, running(2, output + line(n)));
}

/** `count` turns, of which the last is streaming `text`, if there is one. */
export function conversation(
  count: number,
  work: readonly Item[],
  text: string | undefined,
  type: "text" | "reasoning" = "text",
): Turn[] {
  const answer: Item[] = text === undefined ? [] : [{ type, id: "answer", text, streaming: true }];
  const live: Turn = { id: "live", status: "running", items: [user(count), ...work, ...answer] };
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
