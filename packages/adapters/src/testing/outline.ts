import type { ApprovalChoice, Item, Turn } from "@stepfold/core";
import { expect, vi } from "vitest";
import type { ActivityStore, OnApproval } from "../../../store/src/index.ts";
import { answerApproval } from "../../../store/src/internal.ts";

function lineOf(item: Item): string {
  const place = item.parentId === undefined ? "" : ` in ${item.parentId}`;
  if (item.type === "tool") return `tool ${item.callId} ${item.status}${place}`;
  if (item.type === "approval") return `approval ${item.status}${place}`;
  return "text" in item ? `${item.type} ${item.text}${place}` : `${item.type}${place}`;
}

/** Each turn as its status and a line for each item. */
export function outline(turns: readonly Turn[]): string[][] {
  return turns.map(({ status, items }) => [status, ...items.map(lineOf)]);
}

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
      vi.waitFor(() => expect(outline(turns())).toEqual(expected), {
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
