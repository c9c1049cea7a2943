import { asId, type Fields } from "../../writer/fields.ts";
import type { Verdict } from "../../writer/outcome.ts";
import type { Writer } from "../../writer/writer.ts";
import type { Card } from "./server-cards.ts";

/** A request of the server's that has a card. */
export type Ask = Card & {
  readonly rpcId: unknown;
  readonly requestId: string;
  readonly threadId: unknown;
  /** An answer has set out, and no second one may follow. */
  isAnswered?: boolean;
};

/** The requests that the server has not yet called resolved. */
export class Asks {
  private readonly writer: Writer;
  private readonly byRpcId = new Map<unknown, Ask>();

  constructor(writer: Writer) {
    this.writer = writer;
  }

  /** Those whose cards can be answered. */
  open(): Ask[] {
    return this.unanswered().filter(({ requestId }) => this.writer.requests.get(requestId));
  }

  /** Those that the server still waits on, though their cards closed with their turn. */
  lapsed(): Ask[] {
    return this.unanswered().filter(({ requestId }) => !this.writer.requests.get(requestId));
  }

  add(rpcId: unknown, params: Fields, card: Card, parentId: string | undefined): void {
    const { writer } = this;
    const { threadId, itemId, turnId } = params;
    // Every server process counts from zero, and the id must survive a reconnection.
    const requestId = `${asId(itemId ?? turnId) ?? "request"}:${asId(rpcId)}`;
    // The server asks again whenever its thread is resumed.
    if (this.byRpcId.get(rpcId)?.requestId === requestId && writer.requests.get(requestId)) return;

    this.byRpcId.set(rpcId, { ...card, rpcId, requestId, threadId });
    if (card.url) writer.put({ type: "source", id: `${requestId}:url`, url: card.url });
    writer.ask(requestId, { ...card.request, callId: card.callId, parentId });
  }

  /** Takes a response, and says whether it was the client's answer. The two sides share their ids. */
  readAnswer(rpcId: unknown, result: Fields): boolean {
    const ask = this.byRpcId.get(rpcId);
    const verdict = ask?.verdictOf(result);
    if (!ask || !verdict) return false;

    ask.isAnswered = true;
    this.writer.endRequest(ask.requestId, verdict);
    return true;
  }

  /** The server says neither who answered nor what. If the request has a call, that will show it. */
  resolve(rpcId: unknown): void {
    const ask = this.byRpcId.get(rpcId);
    this.byRpcId.delete(rpcId);
    if (ask && !ask.isAnswered && !this.writer.calls.get(ask.callId))
      this.writer.endRequest(ask.requestId, { status: "expired" });
  }

  /** A call shows how its request went. */
  settleFor(callId: string, verdict: Verdict): void {
    const request = this.writer.requests.forCall(callId);
    if (request) this.writer.endRequest(request.requestId, verdict);
  }

  /** The turn ran to its end. A call whose request was resolved, and that was not declined, is running. */
  settleResolved(): void {
    const open = new Set([...this.byRpcId.values()].map(({ requestId }) => requestId));
    for (const { requestId } of this.writer.requests.all())
      if (!open.has(requestId)) this.writer.endRequest(requestId, { status: "allowed" });
  }

  private unanswered(): Ask[] {
    return [...this.byRpcId.values()].filter(({ isAnswered }) => !isAnswered);
  }
}
