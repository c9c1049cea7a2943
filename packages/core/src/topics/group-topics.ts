import { afterDelta } from "../timeline/after-delta.ts";
import type { Item, ToolItem } from "../timeline/item.ts";
import { isBlank } from "../timeline/progress.ts";
import type { Turn } from "../timeline/turn.ts";
import { sameMembers, weakly } from "../timeline/values.ts";

/** Reasoning and the calls that followed from it. Its id is that of its first item. */
export type TopicBlock = {
  readonly type: "topic";
  readonly id: string;
  readonly items: readonly Item[];
};

/** One thing that a turn draws: a topic, or an item that stands outside all topics. */
export type Block = Item | TopicBlock;

const NO_BLOCKS: readonly Block[] = [];

/**
 * Derives a turn's topics. Blank text and reasoning are left out, and a subagent's items are found
 * through `groupChildren`. A topic that did not change keeps its identity.
 */
export function groupTopics(turn: Turn): readonly Block[] {
  return group(turn.items).top;
}

/** What a subagent did inside its call, grouped by the same rules. Its approvals are not here. */
export function groupChildren(turn: Turn, call: ToolItem): readonly Block[] {
  return group(turn.items).children.get(call.id) ?? NO_BLOCKS;
}

export function isVisible(item: Item): boolean {
  if (item.type === "reasoning") return item.redacted === true || !isBlank(item.text);
  return item.type !== "text" || !isBlank(item.text);
}

type Grouping = {
  readonly top: readonly Block[];
  readonly children: ReadonlyMap<string, readonly Block[]>;
};

const group = weakly(afterDelta(groupAll, regroup));

/** An item that only grew or changed its state stays in its place. */
function regroup({ top, children }: Grouping, before: Item, after: Item): Grouping | undefined {
  const isAtTop = (item: Item) => item.parentId === undefined && isVisible(item);
  if (before.id !== after.id || before.type !== after.type || !isAtTop(before) || !isAtTop(after))
    return undefined;

  const at = top.findLastIndex((block) =>
    block.type === "topic" ? block.items.includes(before) : block === before,
  );
  const block = top[at];
  const next =
    block?.type === "topic" ? topicOf(block.items.with(block.items.indexOf(before), after)) : after;
  return { top: keep(top.with(at, next)), children };
}

function groupAll(items: readonly Item[]): Grouping {
  const top: Item[] = [];
  const nested = new Map<string, Item[]>();

  // A parent must come first or be at the top itself, which rules out cycles.
  const parents = new Set<string>();
  const nests = items.some((item) => item.parentId !== undefined);
  if (nests)
    for (const item of items)
      if (item.type === "tool" && item.parentId === undefined) parents.add(item.id);

  for (const item of items) {
    if (!isVisible(item)) continue;

    const { parentId } = item;
    if (parentId === undefined || item.type === "approval" || !parents.has(parentId))
      top.push(item);
    else if (nested.has(parentId)) nested.get(parentId)?.push(item);
    else nested.set(parentId, [item]);

    if (nests && item.type === "tool") parents.add(item.id);
  }

  const children = new Map([...nested].map(([id, members]) => [id, fold(members)]));
  return { top: fold(top), children };
}

function fold(items: readonly Item[]): readonly Block[] {
  const blocks: (Item | Item[])[] = [];
  let topic: Item[] | undefined;
  /** The latest text since the topic began. */
  let commentary: Item | undefined;

  for (const item of items) {
    if (item.type !== "reasoning" && item.type !== "tool") {
      blocks.push(item);
      if (item.type === "text") commentary = item;
      if (item.type === "user") topic = undefined;
      continue;
    }

    const hasTools = topic?.at(-1)?.type === "tool";
    const joins = item.type === "tool" ? !(hasTools && commentary) : !hasTools && !commentary;

    if (!topic || !joins) {
      topic = [];
      blocks.push(topic);
    } else if (commentary) {
      // The text announced these calls, so their topic takes its place below it.
      blocks.splice(blocks.lastIndexOf(topic), 1);
      blocks.splice(blocks.lastIndexOf(commentary) + 1, 0, topic);
    }
    topic.push(item);
    commentary = undefined;
  }

  return keep(blocks.map((block) => (Array.isArray(block) ? topicOf(block) : block)));
}

// Keyed by their first member, these give a list back its old identity when nothing in it changed.
const lists = new WeakMap<Block, readonly Block[]>();
const topics = new WeakMap<Item, TopicBlock>();

function keep(blocks: readonly Block[]): readonly Block[] {
  const [first] = blocks;
  if (!first) return NO_BLOCKS;

  const old = lists.get(first);
  if (old && sameMembers(old, blocks)) return old;
  lists.set(first, blocks);
  return blocks;
}

function topicOf(items: readonly Item[]): TopicBlock {
  const [first] = items;
  const old = first && topics.get(first);
  if (old && sameMembers(old.items, items)) return old;

  const topic: TopicBlock = { type: "topic", id: first?.id ?? "", items };
  if (first) topics.set(first, topic);
  return topic;
}
