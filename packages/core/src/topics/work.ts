import { callOf, mayHaveRun } from "../timeline/links.ts";
import type { ToolItem } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { finalAnswerOf } from "./describe-topic.ts";
import { groupTopics, type Block, type TopicBlock } from "./group-topics.ts";

/** A turn with more topics than this is long. */
const MANY_TOPICS = 6;

/** A text longer than this is an explanation, and no mere remark on the way. */
const REMARK_LENGTH = 400;

/** What the fold of a long turn stands for. */
export type Work = {
  /** The blocks that it hides while it is closed, in order. It is drawn above the first. */
  readonly blocks: ReadonlySet<Block>;
  readonly topics: readonly TopicBlock[];
  /** All of the turn's calls, its subagents' included. */
  readonly calls: readonly ToolItem[];
};

function isRemark(text: string): boolean {
  // A character is at most two units long.
  return text.length <= REMARK_LENGTH * 2 && Array.from(text).length <= REMARK_LENGTH;
}

const longWork = weakly((turn: Turn): Work | null => {
  const all = groupTopics(turn);
  const topics = all.filter((block) => block.type === "topic");
  if (topics.length <= MANY_TOPICS) return null;

  const first = all.findIndex((block) => block.type === "topic");
  const last = all.findLastIndex((block) => block.type === "topic");

  function folds(block: Block, place: number): boolean {
    switch (block.type) {
      case "topic":
      case "plan":
        return true;
      // Some sources send one answer as several texts, so all those after the last topic stay.
      case "text":
        return place < last && isRemark(block.text);
      case "approval": {
        const call = callOf(block, turn);
        return block.status === "allowed" && !(call && mayHaveRun(call, block));
      }
      // A notice before the work may be what started the turn.
      case "notice":
        return place > first && place < last && ["info", "success"].includes(block.level);
      default:
        return false;
    }
  }

  const calls = turn.items.filter((item) => item.type === "tool");
  return { blocks: new Set(all.filter(folds)), topics, calls };
});

/** The fold of a turn that ended with an answer after many topics. No other turn has one. */
export function workOf(turn: Turn): Work | undefined {
  return (finalAnswerOf(turn) && longWork(turn)) ?? undefined;
}
