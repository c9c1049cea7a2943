import type { ToolItem } from "../timeline/item.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { ToolDescription } from "./describe-tool.ts";

export type Tally = {
  /** What was done, in order of first appearance. */
  readonly done: readonly { readonly tool: ToolDescription; readonly count: number }[];
  /** How many calls have each status. */
  readonly statuses: ReadonlyMap<ToolStatus, number>;
};

/** Counts only what happened: a file read twice is one file, and a failed read is none. */
export function tallyCalls(
  calls: readonly ToolItem[],
  describe: (call: ToolItem) => ToolDescription,
): Tally {
  const groups = new Map<unknown, { tool: ToolDescription; things: Set<unknown> }>();
  const statuses = new Map<ToolStatus, number>();

  for (const call of calls) {
    statuses.set(call.status, (statuses.get(call.status) ?? 0) + 1);

    const tool = describe(call);
    const ran =
      call.status === "succeeded" || (call.status === "failed" && tool.action === "execute");
    if (!ran) continue;

    const isUnknown = tool.action === "other";
    const key = tool.words?.tally ?? (isUnknown ? `tool ${tool.label}` : tool.action);
    const group = groups.get(key) ?? { tool, things: new Set() };
    groups.set(key, group);

    const things = tool.targetStyle === "path" && !isUnknown ? tool.target.split(", ") : [call];
    for (const thing of things) group.things.add(thing);
  }

  const done = [...groups.values()].map(({ tool, things }) => ({ tool, count: things.size }));
  return { done, statuses };
}
