import type { Item, ToolItem, Turn } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { Kit } from "../provider/kit.ts";

export function isInline(item: Item, tools: Kit["tools"]): item is ToolItem {
  return item.type === "tool" && !!lookUp(tools, item.name)?.Inline;
}

/**
 * A turn's calls that have an `Inline`, by the id of the topmost item that holds them: their own, or
 * for a subagent's call that of the call which started it. Undefined where there are none.
 */
export function inlineCallsOf(
  { items }: Turn,
  tools: Kit["tools"],
): ReadonlyMap<string, readonly ToolItem[]> | undefined {
  if (!Object.values(tools ?? {}).some((view) => view?.Inline)) return undefined;

  const calls = new Map<string, ToolItem[]>();
  const tops = new Map<string | undefined, string>();
  const isNested = items.some(({ parentId }) => parentId !== undefined);
  // As in grouping, a parent is at the top or comes before its child.
  for (const { id, type, parentId } of isNested ? items : [])
    if (type === "tool" && parentId === undefined) tops.set(id, id);

  for (const item of items) {
    if (item.type !== "tool") continue;
    const top = tops.get(item.parentId) ?? item.id;
    if (isNested) tops.set(item.id, top);
    if (isInline(item, tools)) calls.set(top, [...(calls.get(top) ?? []), item]);
  }
  return calls.size > 0 ? calls : undefined;
}
