import { tokenTotals } from "../summary/tokens.ts";
import { durationOf } from "../timeline/progress.ts";
import type { Turn, TurnStatus } from "../timeline/turn.ts";
import { finalAnswerOf } from "../topics/describe-topic.ts";

/** A figure over a run's turns. Where only some turns record it, the true figure may be higher. */
export type RecordedSum = { readonly value: number; readonly isPartial: boolean };

/** The figures of one whole run. One that the transcript does not record is absent. */
export type RunTotals = {
  readonly calls: number;
  /** Calls that failed. One that was denied or cut off is not a failure. */
  readonly failures: number;
  /** In milliseconds, without the pauses between turns. */
  readonly time?: RecordedSum;
  /** With cache reads and writes. */
  readonly tokens?: RecordedSum;
  readonly models: readonly string[];
  /** The status of the last turn. */
  readonly ending?: TurnStatus;
  /** The last turn's final answer, unmasked. */
  readonly answer?: string;
};

function sumOf(turns: readonly Turn[], figure: (turn: Turn) => number | undefined) {
  const known = turns.flatMap((turn) => figure(turn) ?? []);
  const hasWork = (turn: Turn) =>
    turn.items.some(({ type }) => type !== "user" && type !== "notice");
  const isPartial = turns.some((turn) => figure(turn) === undefined && hasWork(turn));
  return known.length > 0
    ? { value: known.reduce((sum, each) => sum + each), isPartial }
    : undefined;
}

export function totalsOf(turns: readonly Turn[]): RunTotals {
  const calls = turns.flatMap(({ items }) => items.filter((item) => item.type === "tool"));
  const last = turns.at(-1);
  const answer = last && finalAnswerOf(last);

  return {
    calls: calls.length,
    failures: calls.filter(({ status }) => status === "failed").length,
    time: sumOf(turns, durationOf),
    tokens: sumOf(turns, ({ usage }) => tokenTotals(usage).total || undefined),
    models: [...new Set(turns.flatMap(({ model }) => model ?? []))],
    ending: last?.status,
    answer: answer?.type === "text" ? answer.text : undefined,
  };
}
