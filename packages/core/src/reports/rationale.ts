import type { Item, ToolItem } from "../timeline/item.ts";
import { isBlank } from "../timeline/progress.ts";
import { isRecord } from "../timeline/values.ts";
import { EXPLANATIONS } from "./without-reasoning.ts";

/**
 * Where a rationale came from: the `host` sent it with the call, it is in the call's `arguments`,
 * it is the visible `text` just before the call, or there is `none`.
 */
export type RationaleSource = "host" | "arguments" | "text" | "none";

export type Rationale = { readonly source: RationaleSource; readonly text: string };

/** A text, and what has become of the calls that it announced. */
type Announcement = { readonly text: string; hasCalls: boolean; firstResultAt: number };

function isText(value: unknown): value is string {
  return typeof value === "string" && !isBlank(value);
}

function rationaleOf({ rationale, input }: ToolItem, before: string | undefined): Rationale {
  if (isText(rationale)) return { source: "host", text: rationale };

  const own = isRecord(input)
    ? EXPLANATIONS.map((key) => Object.getOwnPropertyDescriptor(input, key)?.value).find(isText)
    : undefined;
  if (own) return { source: "arguments", text: own };

  return before
    ? { source: "text", text: before }
    : { source: "none", text: "No rationale was given." };
}

/**
 * Each call with its rationale, unmasked. A text speaks for its own agent's next calls, until the
 * agent is known to have moved on: it has thought again, heard from the user, or had a result.
 */
export function withRationales(items: readonly Item[]): (readonly [ToolItem, Rationale])[] {
  const latest = new Map<string | undefined, Announcement>();
  const calls: (readonly [ToolItem, Rationale])[] = [];

  for (const item of items) {
    const agent = item.parentId;
    const said = latest.get(agent);

    if (item.type === "text" && !isBlank(item.text)) {
      latest.set(agent, { text: item.text, hasCalls: false, firstResultAt: Infinity });
    } else if (item.type === "user" || (item.type === "reasoning" && said?.hasCalls)) {
      latest.delete(agent);
    } else if (item.type === "tool") {
      const isCurrent = said && (item.startedAt ?? 0) <= said.firstResultAt;
      calls.push([item, rationaleOf(item, isCurrent ? said.text : undefined)]);
      if (!said) continue;

      said.hasCalls = true;
      said.firstResultAt = Math.min(said.firstResultAt, item.endedAt ?? Infinity);
    }
  }
  return calls;
}
