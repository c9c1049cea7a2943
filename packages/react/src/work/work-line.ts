import type { Turn } from "@stepfold/core";
import { durationOf, gistOf, spanOf, type Work } from "@stepfold/core/internal";
import type { Kit } from "../provider/kit.ts";
import { flagsOf } from "../topics/topic-header.ts";

/** The words on the fold of a long turn, apart from how they are drawn, so that they can be searched. */
export function workLine(kit: Kit, turn: Turn, { topics, calls }: Work) {
  const { labels } = kit;
  const { work } = labels;
  const duration = durationOf(turn) ?? durationOf(spanOf(turn.items));
  const failed = calls.filter(({ status }) => status === "failed");

  return {
    title: duration ? work.workedFor(labels.duration(duration)) : work.worked,
    counts: [
      work.steps(topics.length),
      ...(calls.length > 0 ? [work.calls(calls.length)] : []),
    ].join(labels.separator),
    flags: flagsOf(kit, calls),
    /** Which calls failed. */
    failures: gistOf(failed, { ...kit, isOfFailures: true }),
  };
}
