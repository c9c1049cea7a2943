import { endedQuietly } from "@stepfold/core/internal";
import { asText, type Fields } from "../../writer/fields.ts";
import type { Verdict } from "../../writer/outcome.ts";
import { CANCELLED } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { isOpen, type Call } from "./calls.ts";
import { endTurn } from "./endings.ts";
import { outcomeOf, readRequest, type Request } from "./requests.ts";
import type { Root, Session } from "./session.ts";

/** A request of the agent's that has a card. */
export type Ask = Request & {
  readonly rpcId: string | number;
  readonly requestId: string;
  readonly session: Session;
  readonly turn: TurnWriter;
  readonly call: Call | undefined;
  /** The response that is being written. Whatever happens meanwhile, the agent may act on it. */
  leaving?: Fields;
};

type Lapse = "expired" | "cancelled";

/** The JSON-RPC requests that await an answer on a card, by their id. */
export class Asks {
  readonly byId = new Map<unknown, Ask>();
  /** Those whose cards have lapsed, though the agent still awaits a response. */
  readonly lapsed: { ask: Ask; withdrawn: boolean }[] = [];

  add(session: Session, rpcId: string | number, request: Request): void {
    // An id is used again only when its request is over, though a log may not show how it ended.
    const earlier = this.byId.get(rpcId);
    if (earlier) this.settle(earlier, { status: "expired" });

    const { call, card } = readRequest(session, request);
    const { turn, parentId } = session.place(true);
    const requestId = `request:${JSON.stringify(rpcId)}`;
    const url = asText(request.params["url"]);
    if (url !== undefined) turn.put({ type: "source", id: `${requestId}:url`, url });
    turn.ask(requestId, { callId: call?.id, parentId, ...card });

    const ask = { ...request, rpcId, requestId, session, turn, call };
    const { ending = "completed" } = turn;
    this.byId.set(rpcId, ask);
    // A run that is being stopped may still ask about a call, after the next turn has begun.
    if (call && call.turn === session.root.stopping) this.drop(ask, "cancelled");
    else if (!endedQuietly(ending)) this.drop(ask, ending === "cancelled" ? ending : "expired");
  }

  answer(ask: Ask, result: Fields): void {
    this.settle(ask, outcomeOf(ask, result));
  }

  /** Lets the requests of a session and its subagents lapse, or those of them that `applies` picks. */
  lapse(root: Root, status: Lapse, applies?: (ask: Ask) => boolean): void {
    for (const ask of this.byId.values())
      if (ask.session.root === root && (applies?.(ask) ?? true)) this.drop(ask, status);
  }

  withdraw(id: unknown): void {
    const ask = this.byId.get(id);
    if (ask) this.drop(ask, "expired", true);
  }

  private drop(ask: Ask, status: Lapse, withdrawn = false): void {
    const { call, turn, leaving } = ask;
    if (leaving) return this.answer(ask, leaving);

    // A log of the agent alone lacks the answers. A call that has ended had its answer long ago.
    const isSettled = call && (call.turn !== turn || !isOpen(call.status));
    this.settle(ask, { status: isSettled ? "expired" : status });
    this.lapsed.push({ ask, withdrawn });
  }

  private settle({ rpcId, requestId, turn, call }: Ask, verdict: Verdict): void {
    this.byId.delete(rpcId);
    if (call?.status === "pending" && verdict.status === "allowed") call.status = "running";
    turn.endRequest(requestId, verdict);

    // The request kept a turn waiting that was otherwise over, and no other ending will come.
    if (turn.ending)
      endTurn(turn, verdict.status === "cancelled" ? CANCELLED : { reason: turn.ending });
  }
}
