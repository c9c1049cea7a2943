"use client";

import type { Turn } from "@stepfold/core";
import { isRecord, lookUp, weakly } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit, type ToolView } from "../../headless/provider/kit.ts";
import { StyledCall } from "./styled-call.tsx";

const isDiff = (input: unknown) =>
  isRecord(input) && "path" in input && ("patch" in input || "old_string" in input);

const viewsOf = weakly(({ items }: Turn) =>
  items.flatMap((item): [string, ToolView][] => {
    if (item.type === "tool" && item.styled) return [[item.name, { Details: StyledCall }]];
    if (item.type !== "approval" || !item.toolName || !isDiff(item.input)) return [];
    return [[item.toolName, { kind: "edit" }]];
  }),
);

/**
 * What a view model implies about its tools: one with styled calls opens on their lines, and one
 * that previews a diff edits, whatever it is called. The host's own views outrank both.
 */
export function useModelTools(turns: readonly Turn[] | undefined): Record<string, ToolView> {
  const { tools } = useKit();

  return useMemo(() => {
    const views = new Map<string, ToolView>();
    for (const [name, view] of turns?.flatMap(viewsOf) ?? [])
      views.set(name, { ...views.get(name), ...view, ...lookUp(tools, name) });
    return Object.fromEntries(views);
  }, [turns, tools]);
}
