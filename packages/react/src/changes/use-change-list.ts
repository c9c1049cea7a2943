"use client";

import type { Item, ToolItem } from "@stepfold/core";
import type { Kit } from "../provider/kit.ts";
import { onDemand } from "../provider/on-demand.ts";

export const useChangeList = onDemand(() => import("./change-list.tsx"));

/** Whether a call is worth loading the code that reads edits for. */
export function mayChangeFiles(item: Item, { describe }: Kit): item is ToolItem {
  if (item.type !== "tool" || item.status !== "succeeded") return false;

  const { kind, target } = describe(item);
  const isPatch = kind === "execute" && /apply_?patch/.test(target);
  return !!item.changes || isPatch || kind === "edit" || kind === "delete" || kind === "move";
}
