import type { ApprovalChoice, Item, Turn } from "@stepfold/core";
import { expect, vi } from "vitest";
import type { ActivityStore, OnApproval } from "../../../store/src/index.ts";
import { answerApproval } from "../../../store/src/internal.ts";

type CallKey = "name" | "callId";

/** What tells apart the items that have no text. */
function labelOf(item: Item): string | undefined {
  if (item.type === "reasoning") return item.redacted ? "withheld" : undefined;
  if (item.type === "notice") return item.text ? undefined : (item.kind ?? item.reason);
  if (item.type === "source") return item.url ?? item.title;
  if (item.type === "file") return [item.name, item.url].filter(Boolean).join(" ");
  return item.type === "custom" ? item.name : undefined;
}

function lineOf(item: Item, callsBy: CallKey): string {
  const label = labelOf(item);
  const words = [
    item.type,
    item.type === "tool" && item[callsBy],
    "status" in item && item.status,
    "text" in item && item.text,
    label && `(${label})`,
    item.parentId !== undefined && `in ${item.parentId}`,
  ];
  return words.filter(Boolean).join(" ");
}

/** Each turn as its status and a line for each item. */
export function outline(turns: readonly Turn[], callsBy: CallKey = "name"): string[][] {
  return turns.map(({ status, items }) => [status, ...items.map((item) => lineOf(item, callsBy))]);
}

/** For the protocols whose tests tell calls apart by their ids. */
export const outlineByCallId = (turns: readonly Turn[]) => outline(turns, "callId");

export function itemsOf<Type extends Item["type"]>(turns: readonly Turn[], type: Type) {
  const items = turns.flatMap((turn) => turn.items);
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}

/** Watches a session, and answers its requests as their cards do. */
export function watch(store: ActivityStore, sessionId: string, onApproval: OnApproval) {
  const turns = () => store.turns(sessionId);

  return {
    turns,
    shows: (...expected: string[][]) =>
      vi.waitFor(() => expect(outlineByCallId(turns())).toEqual(expected), {
        interval: 5,
        timeout: 20_000,
      }),

    /** Gives the error that the card would show, if there is one. */
    async answer(position: number, choice: ApprovalChoice) {
      const item = itemsOf(turns(), "approval")[position];
      const turn = turns().find(({ items }) => item && items.includes(item));
      if (!item || !turn) throw new Error(`There is no card ${position}.`);

      let failure: string | undefined;
      await answerApproval(
        store,
        { sessionId, turnId: turn.id, itemId: item.id },
        choice,
        async (answer) => {
          try {
            await onApproval(answer);
          } catch (error) {
            failure = String(error);
            throw error;
          }
        },
      );
      return failure;
    },
  };
}
