"use client";

import type { Item, ToolItem } from "@stepfold/core";
import { actionTraits, findTarget, kindOfCall } from "@stepfold/core/internal";
import type { Kit } from "../../headless/provider/kit.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";

export const useChangeList = onDemand(() => import("./change-list.tsx"));

/** Whether a call is worth loading the code that reads edits for. */
export function mayChangeFiles(item: Item, kit: Kit): item is ToolItem {
  if (item.type !== "tool" || item.status !== "succeeded") return false;

  const kind = kindOfCall(item, kit);
  const command = kind === "execute" && findTarget(item, kind, actionTraits.execute.target);
  const isPatch = !!command && command.includes("*** Begin Patch");
  return !!item.changes || isPatch || kind === "edit" || kind === "delete" || kind === "move";
}
