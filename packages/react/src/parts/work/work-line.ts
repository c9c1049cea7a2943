import type { Turn } from "@stepfold/core";
import { durationOf, gistOf, spanOf, type Work } from "@stepfold/core/internal";
import type { Kit } from "../../headless/provider/kit.ts";
import { flagsOf } from "../../headless/wording/topic-header.ts";

/** The words on the fold of a long turn, apart from how they are drawn, so that they can be searched. */
export function workLine(kit: Kit, turn: Turn, { topics, calls }: Work) {
  const { labels } = kit;
  const { work } = labels;
  // Where only some steps have times, their span would be too short.
  const isTimed = () => topics.every(({ items }) => spanOf(items).endedAt !== undefined);
  const duration = durationOf(turn) ?? (isTimed() ? durationOf(spanOf(turn.items)) : undefined);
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
