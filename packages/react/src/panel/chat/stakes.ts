import type { Item, ToolItem, Turn } from "@stepfold/core";
import { approvalOf, isVisible, mayHaveRun } from "@stepfold/core/internal";

/** What the user must agree to before a message runs again. */
export type Stakes = {
  /** Calls of the turn that were allowed and gave no result. Another run could repeat them. */
  readonly unsure: readonly ToolItem[];
  /** What would be removed. */
  readonly hasAnswer: boolean;
  readonly laterTurns: number;
  readonly calls: number;
  readonly receipts: number;
};

const isReceipt = (item: Item) => item.type === "approval" && item.status !== "pending";

/** An error card is not worth a question, and calls and receipts are counted apart. */
const isAnswer = (item: Item) =>
  item.type !== "notice" && item.type !== "tool" && item.type !== "approval" && isVisible(item);

/** Gives `undefined` where nothing would be lost or could be repeated. */
export function stakesOf(
  turns: readonly Turn[],
  { turnId, messageId }: { readonly turnId: string; readonly messageId: string },
  keepsVersions: boolean,
): Stakes | undefined {
  const position = turns.findLastIndex(({ id }) => id === turnId);
  const turn = turns[position];
  if (!turn) return undefined;

  const reply = turn.items.slice(turn.items.findIndex(({ id }) => id === messageId) + 1);
  const unsure = reply.flatMap((item) =>
    item.type === "tool" && mayHaveRun(item, approvalOf(item, turn)) ? item : [],
  );

  const later = keepsVersions ? [] : turns.slice(position + 1);
  const removed = keepsVersions ? [] : [...reply, ...later.flatMap(({ items }) => items)];
  const losses = {
    hasAnswer: !keepsVersions && reply.some(isAnswer),
    laterTurns: later.length,
    calls: removed.filter(({ type }) => type === "tool").length,
    receipts: removed.filter(isReceipt).length,
  };
  return unsure.length > 0 || Object.values(losses).some(Boolean)
    ? { unsure, ...losses }
    : undefined;
}
