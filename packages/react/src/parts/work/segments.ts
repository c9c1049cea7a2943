import type { Item, TopicBlock, Turn } from "@stepfold/core";
import { describeTopic, durationOf, spanOf, type Work } from "@stepfold/core/internal";
import type { Kit } from "../../headless/provider/kit.ts";
import { isTouchScreen } from "../../headless/rendering/touch-screen.ts";

/** More would be too narrow to press, so beyond this many, neighbouring topics share a segment. */
const MAX_SEGMENTS = { mouse: 32, finger: 9 };

/** From the least telling to the most. A segment is drawn as the most telling thing in it. */
const SORTS = ["thought", "look", "action", "change"] as const;

export type Segment = {
  /** Where it leads: its first topic with a failure, or else its longest. */
  readonly topic: TopicBlock;
  /** That topic's place among the turn's, from 0. */
  readonly place: number;
  /** Its part of the whole, from 0 to 1. */
  readonly share: number;
  readonly sort: (typeof SORTS)[number];
  readonly hasFailure: boolean;
};

/**
 * Each topic's time runs from the end of the one before, so it includes the wait for the model.
 * Unless every topic has a time, each counts by its number of items.
 */
function weightsOf(turn: Turn, topics: readonly TopicBlock[]): number[] {
  const times: number[] = [];
  let reached = turn.startedAt;

  for (const { items } of topics) {
    const span = spanOf(items);
    const { endedAt } = span;
    const from = reached ?? span.startedAt;
    const time = endedAt === undefined || from === undefined ? durationOf(span) : endedAt - from;
    if (time === undefined) break;

    times.push(Math.max(0, time));
    if (endedAt !== undefined) reached = Math.max(reached ?? endedAt, endedAt);
  }

  const isTimed = times.length === topics.length && times.some((time) => time > 0);
  return isTimed ? times : topics.map(({ items }) => items.length);
}

/** The ids of the calls that failed, and of those in whose subagent one did. */
function failuresOf({ calls }: Work): Set<string> {
  const ids = new Set<string>();
  // A subagent's calls come after the call that holds them.
  for (const { id, parentId, status } of calls.toReversed()) {
    if (status === "failed") ids.add(id);
    if (ids.has(id) && parentId !== undefined) ids.add(parentId);
  }
  return ids;
}

function sortOf(items: readonly Item[], { describe }: Kit): Segment["sort"] {
  const sorts = describeTopic(items).calls.map((call) => {
    const { kind } = describe(call);
    if (kind === "edit" || kind === "delete" || kind === "move") return "change";
    if (kind === "read" || kind === "search" || kind === "fetch") return "look";
    return kind === "think" ? "thought" : "action";
  });
  return SORTS.findLast((sort) => sorts.includes(sort)) ?? "thought";
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** Where a long turn's time went, in order. */
export function segmentsOf(kit: Kit, turn: Turn, work: Work): Segment[] {
  const weights = weightsOf(turn, work.topics);
  const total = sum(weights);
  const failures = failuresOf(work);
  const size = Math.ceil(work.topics.length / MAX_SEGMENTS[isTouchScreen() ? "finger" : "mouse"]);
  const segments: Segment[] = [];

  for (let start = 0; start < work.topics.length; start += size) {
    const topics = work.topics.slice(start, start + size);
    const own = weights.slice(start, start + size);
    const failed = topics.findIndex(({ items }) => items.some(({ id }) => failures.has(id)));
    const offset = failed === -1 ? own.indexOf(Math.max(...own)) : failed;

    const topic = topics[offset];
    if (!topic) continue;
    segments.push({
      topic,
      place: start + offset,
      share: sum(own) / total,
      sort: sortOf(topic.items, kit),
      hasFailure: failed !== -1,
    });
  }
  return segments;
}
