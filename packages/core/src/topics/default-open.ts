import { endReasons } from "../timeline/end-reasons.ts";
import type { Item } from "../timeline/item.ts";
import { isLive } from "../timeline/progress.ts";
import type { TurnStatus } from "../timeline/turn.ts";
import type { TopicPhase } from "./describe-topic.ts";

/** A collapsible part whose default state is wanted. Later releases may add parts. */
export type OpenContext = { readonly turnStatus: TurnStatus } & (
  | {
      readonly part: "topic";
      readonly items: readonly Item[];
      readonly phase: TopicPhase;
      /** No newer topic or text is drawn below it. */
      readonly active: boolean;
    }
  | { readonly part: "reasoning" | "tool"; readonly item: Item }
  /** The one section of a turn in the `steps` layout. */
  | { readonly part: "steps" }
  /** The fold of a long turn that has ended with an answer. */
  | {
      readonly part: "work";
      /** The user saw the turn run, and has sent no message since. */
      readonly watched: boolean;
      /** The layout is `flat`, which keeps calls in the main flow. */
      readonly flat: boolean;
    }
);

/** Whether a part is open until the user chooses. A host can pass its own function instead. */
export function defaultOpen(context: OpenContext): boolean {
  switch (context.part) {
    case "topic": {
      const [first] = context.items;
      const collapsed = first?.type === "reasoning" ? first.collapsed : undefined;
      // A hint to collapse is about the reasoning, and does not hide the calls that follow it.
      if (collapsed && context.items.at(-1)?.type !== "tool") return false;
      return collapsed === false || (context.active && context.phase !== "thinking");
    }
    case "reasoning":
      return context.item.type === "reasoning" && context.item.collapsed === false;
    case "steps": {
      const status = context.turnStatus;
      return isLive(status) || (!endReasons[status].isSuccess && status !== "cancelled");
    }
    case "work":
      return context.watched || context.flat;
    default:
      return false;
  }
}
