import { groupChildren, groupTopics, type Block, type Item, type Turn } from "@stepfold/core";
import { describeTopic, weakly, workOf } from "@stepfold/core/internal";
import { choiceKey } from "@stepfold/store/internal";

/** Something that a turn draws, and how to get to it. */
export type Place = {
  readonly turnId: string;
  /** A block, or the reasoning items that share one row. */
  readonly subject: Block | readonly Item[];
  /** The ids of the list members that hold it, outermost first, ending with its own. */
  readonly path: readonly string[];
  /** The choices that must be open for it to show, ending with its own row's. */
  readonly keys: readonly string[];
  /** Picks it out inside the last member, where it is only a part of that. */
  readonly selector?: string;
};

/** Every place in a turn, in reading order. */
export const placesOf = weakly((turn: Turn): readonly Place[] => {
  const places: Place[] = [];
  const folded = workOf(turn)?.blocks;

  function walk(blocks: readonly Block[], path: readonly string[], keys: readonly string[]): void {
    const add = (
      subject: Place["subject"],
      id: string,
      own: readonly string[],
      selector?: string,
    ) =>
      places.push({
        turnId: turn.id,
        subject,
        path: [...path, id],
        keys: [...keys, ...own],
        selector,
      });
    const sources = blocks.filter((block) => block.type === "source");

    for (const block of blocks) {
      if (block.type === "source") continue;

      const fold = folded?.has(block) ? [choiceKey("work")] : [];

      if (block.type !== "topic") {
        const row = choiceKey("row", block.id);
        add(block, block.id, [...fold, row]);
        if (block.type === "tool")
          walk(groupChildren(turn, block), [...path, block.id], [...keys, row]);
        continue;
      }

      const { reasoning, calls } = describeTopic(block.items);
      const around = [...fold, choiceKey("steps"), choiceKey("topic", block.id)];
      add(block, block.id, around.slice(0, -1), '[data-sf="topic-name"]');
      if (reasoning[0])
        add(
          reasoning,
          block.id,
          [...around, choiceKey("row", reasoning[0].id)],
          '[data-sf="reasoning"] .sf-indent',
        );
      walk(calls, [...path, block.id], [...keys, ...around]);
    }

    // They are all drawn in one row, which has the first one's id.
    const first = sources[0]?.id ?? "";
    for (const source of sources) add(source, first, [choiceKey("row", first)]);
  }

  walk(groupTopics(turn), [], []);
  return places;
});

export function isFailure({ subject }: Place): boolean {
  if (!("type" in subject)) return false;
  return subject.type === "tool"
    ? subject.status === "failed"
    : subject.type === "notice" && subject.level === "error";
}
