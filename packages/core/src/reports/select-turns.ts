import { counted } from "../display/formats.ts";
import type { Turn } from "../timeline/turn.ts";

/** Why no turn could be picked. Each takes the argument and the number of turns. */
export const selectionProblems = {
  noTurns: (_argument: string, _count: number) => "There are no turns yet.",
  notANumber: (argument: string, _count: number) =>
    `"${argument}" is not a turn number. Give a whole number, or "all".`,
  belowOne: (argument: string, _count: number) =>
    `Turns are counted from 1, so there is no turn ${argument}.`,
  outOfRange: (argument: string, count: number) =>
    `Turn ${argument} is out of range: there ${counted("is only # turn", "are only # turns")(count)}.`,
};

export type Selection =
  | { readonly picked: readonly { readonly number: number; readonly turn: Turn }[] }
  | { readonly problem: keyof typeof selectionProblems };

/** Turn N, `all`, or with no argument the latest turn with tool calls, or failing that the latest. */
export function selectTurns(turns: readonly Turn[], argument: string): Selection {
  const isAll = argument.toLowerCase() === "all";
  if (argument !== "" && !isAll) {
    if (!/^-?\d+$/.test(argument)) return { problem: "notANumber" };
    if (Number(argument) < 1) return { problem: "belowOne" };
  }
  if (turns.length === 0) return { problem: "noTurns" };
  if (isAll) return { picked: turns.map((turn, index) => ({ number: index + 1, turn })) };

  const number =
    Number(argument) ||
    turns.findLastIndex(({ items }) => items.some(({ type }) => type === "tool")) + 1 ||
    turns.length;
  const turn = turns[number - 1];
  return turn ? { picked: [{ number, turn }] } : { problem: "outOfRange" };
}
