// The work that every generated transcript tells of, in no format yet.
import { line, repeat, section } from "../texts.ts";

export type Call = {
  readonly id: string;
  readonly name: string;
  readonly input: object;
  /** The input as JSON. */
  readonly args: string;
  readonly output: string;
};

/** One response of the model: it thinks and makes calls, or it answers. */
export type Step = {
  readonly id: string;
  readonly kind: "reasoning" | "text";
  readonly text: string;
  readonly calls: readonly Call[];
  /** Epoch milliseconds. */
  readonly at: number;
};

export type Script = {
  readonly id: string;
  readonly index: number;
  readonly prompt: string;
  readonly steps: readonly Step[];
  readonly at: number;
};

/** The records of one turn in some format. */
export type Records = Generator<object>;

export const CALLS_IN_A_TURN = 6;

export const hex = (length = 24) => crypto.randomUUID().replaceAll("-", "").slice(0, length);

/** A text as a model streams it. Most servers send each token, which is about four characters. */
export function pieces(text: string, size = 4): string[] {
  const count = Math.ceil(text.length / size);
  return Array.from({ length: count }, (_, at) => text.slice(at * size, (at + 1) * size));
}

function call(name: string, input: object, output: string): Call {
  return { id: `call_${hex()}`, name, input, args: JSON.stringify(input), output };
}

function work(n: number, at: number): Step {
  const path = `/home/dev/shop/src/file-${n}.ts`;
  const passed = repeat(12, (index) => `ok ${index + 1} - totals, case ${n}\n`);
  const calls = [
    call("read", { path }, repeat(30, line)),
    call("edit", { path, old: line(n), new: line(n + 1) }, `The file ${path} has been updated.`),
    call("bash", { command: `npm test -- case-${n}`, description: "Run tests" }, passed),
  ];
  const text = `Invoice ${n} may round each line before the sum is taken. `.repeat(8);
  return { id: hex(), kind: "reasoning", text, calls, at };
}

/** Twice the model thinks, reads, edits and runs a command. Then it answers, in about 1 KB. */
export function script(index: number): Script {
  const at = Date.UTC(2026, 0, 1) + index * 60_000;
  const answer: Step = { id: hex(), kind: "text", text: section(index), calls: [], at: at + 9000 };
  const steps = [work(index * 2, at + 1000), work(index * 2 + 1, at + 5000), answer];
  return { id: hex(32), index, prompt: `Why is total ${index} off?`, steps, at };
}
