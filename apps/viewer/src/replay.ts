import { defaultOpen, type Item, type OpenContext, type Turn } from "stepfold/core";

/** A replay advances one item at a time. */
export function countSteps(turns: readonly Turn[]): number {
  return turns.reduce((sum, { items }) => sum + items.length, 0);
}

/** As they are drawn: a subagent's work straight after its call, wherever the file has it. */
function inDrawnOrder(items: readonly Item[]): Item[] {
  const children = new Map<string | undefined, Item[]>([[undefined, []]]);
  for (const item of items) {
    (children.get(item.parentId) ?? children.get(undefined))?.push(item);
    if (item.type === "tool") children.set(item.id, []);
  }

  const under = (id?: string): Item[] =>
    (children.get(id) ?? []).flatMap((item) => [item, ...under(item.id)]);
  return under();
}

const isUnderWay = (item: Item) =>
  "streaming" in item ? item.streaming : item.type === "tool" && item.status === "running";

/** A turn up to a step. What is under way then has no start, since its timer would count real time. */
function cut({ id, items }: Turn, count: number): Turn {
  const ordered = inDrawnOrder(items);

  // The calls that this step or the next is inside. Going backwards meets each after what it holds.
  const unfinished = new Set([ordered[count - 1]?.parentId, ordered[count]?.parentId]);
  for (const item of ordered.toReversed())
    if (unfinished.has(item.id)) unfinished.add(item.parentId);

  const shown = ordered.slice(0, count).map((item): Item => {
    const untimed = { startedAt: undefined, endedAt: undefined, durationMs: undefined };
    if (item.type === "tool" && unfinished.has(item.id))
      return { ...item, ...untimed, status: "running", output: undefined, error: undefined };
    return isUnderWay(item) ? { ...item, ...untimed } : item;
  });
  return { id, status: "running", items: shown };
}

/** The conversation after so many steps. The turn that is cut runs, and has no totals yet. */
export function turnsAt(turns: readonly Turn[], step: number): readonly Turn[] {
  const shown: Turn[] = [];
  let left = step;

  for (const turn of turns) {
    if (left <= 0) break;
    shown.push(left >= turn.items.length ? turn : cut(turn, left));
    left -= turn.items.length;
  }
  return shown;
}

/** The current step may be a subagent's, inside the call that is running. */
export function openInReplay(context: OpenContext): boolean {
  return (context.part === "tool" && isUnderWay(context.item)) || defaultOpen(context);
}
