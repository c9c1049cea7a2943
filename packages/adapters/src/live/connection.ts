import type { ApprovalAnswer, ApprovalItem, Item, Turn } from "@stepfold/core";
import type { AdapterOptions } from "../writer/adapter.ts";
import type { ConnectionStore } from "./connection-store.ts";

/** A live link between an agent and a store. */
export type Connection = {
  /** Give it to `AgentChat` or `Conversation`. */
  readonly sessionId: string;
  /** Give it to `AgentChat` or `Conversation`. It rejects only if the answer did not arrive. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
  /** Sends a message. It first stops a run that is under way, and cancels its requests. */
  readonly send: (text: string) => Promise<void>;
  /** Stops the run that is under way, or cancels the requests that it has paused on. */
  readonly stop: () => Promise<void>;
  /** Closes the connection. A turn that is running ends as interrupted. */
  readonly disconnect: () => void;
};

/** What a connection to a server takes. */
export type ConnectionOptions = AdapterOptions & {
  /** Receives the agent's activity. */
  readonly store: ConnectionStore & { restore?(sessionId: string): Promise<void> };
  /** Names the conversation, in the store and on the server. */
  readonly sessionId: string;
};

/**
 * Whether a request that a server lists as open may be offered. The stored turns may know better: an
 * Allow that is still on its way, or a Cancel that the server never heard of.
 */
export function isUnanswered(requestId: string, turns: readonly Turn[]): boolean {
  const isCard = (item: Item): item is ApprovalItem =>
    item.type === "approval" && item.requestId === requestId;
  const turn = turns.findLast(({ items }) => items.some(isCard));
  const status = turn?.items.findLast(isCard)?.status;

  // A reload lets a card lapse, though its request is still open.
  return !status || status === "pending" || (status === "expired" && turn === turns.at(-1));
}
