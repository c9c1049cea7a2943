import type { Item, Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import type { Reading } from "./reading.ts";

const runsInBackground = (item: Item) =>
  item.type === "tool" && item.isBackground && item.status === "running";

function reopened(turn: Turn, unended: Turn | undefined): Turn {
  if (!unended || unended === turn) return turn;
  if (turn.status === "interrupted" && isLive(unended.status)) return unended;

  const running = new Map(unended.items.filter(runsInBackground).map((item) => [item.id, item]));
  if (running.size === 0) return turn;
  return { ...turn, items: turn.items.map((item) => running.get(item.id) ?? item) };
}

/**
 * A session whose file is still being written. A turn that stops at an answer is over, as in any
 * other reading. What is interrupted only because the file stops there is still running.
 */
export function stillGoing(reading: Reading, unended: Reading): Reading {
  function merged(list: "turns" | "allTurns"): Turn[] {
    const byId = new Map(unended[list].map((turn) => [turn.id, turn]));
    return reading[list].map((turn) => reopened(turn, byId.get(turn.id)));
  }

  // A last line that is half written is no fault yet.
  const last = reading.faults.findLast(({ code }) => code === "bad-line");
  const unread = reading.faults.find(({ code }) => code === "unread-records")?.count ?? 0;
  const isCut = !!last && reading.skipped - unread > unended.skipped;

  return {
    ...reading,
    turns: merged("turns"),
    allTurns: merged("allTurns"),
    ...(isCut && {
      skipped: reading.skipped - 1,
      faults: reading.faults.filter((fault) => fault !== last),
    }),
  };
}
