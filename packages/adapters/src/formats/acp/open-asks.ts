import { endedQuietly } from "@stepfold/core/internal";
import { outcomeOf, type Ask } from "./requests.ts";
import type { Fields } from "../../writer/fields.ts";

type Lapse = "expired" | "cancelled";

/** The requests that await an answer on a card, by their JSON-RPC id. */
export class OpenAsks {
  readonly byId = new Map<unknown, Ask>();
  /** Those whose cards have lapsed, though the agent still awaits a response. */
  readonly lapsed: { ask: Ask; withdrawn: boolean }[] = [];

  /** An id is used again only when its request is over, though a log may not show how it ended. */
  release(id: unknown): void {
    const earlier = this.byId.get(id);
    if (earlier) this.settle(earlier, { status: "expired" });
  }

  add(ask: Ask): void {
    this.byId.set(ask.rpcId, ask);
    ask.turn.asks++;

    const { ending = "completed" } = ask.turn;
    // A run that is being stopped may still ask about a call, after the next turn has begun.
    if (ask.call && ask.call.turn === ask.session.root.stopping) this.drop(ask, "cancelled");
    else if (!endedQuietly(ending)) this.drop(ask, ending === "cancelled" ? ending : "expired");
  }

  answer(ask: Ask, result: Fields): void {
    this.settle(ask, outcomeOf(ask, result));
  }

  lapse(applies: (ask: Ask) => boolean, status: Lapse): void {
    for (const ask of this.byId.values()) if (applies(ask)) this.drop(ask, status);
  }

  withdraw(id: unknown): void {
    const ask = this.byId.get(id);
    if (ask) this.drop(ask, "expired", true);
  }

  private drop(ask: Ask, status: Lapse, withdrawn = false): void {
    if (ask.leaving) return this.answer(ask, ask.leaving);

    // A log of the agent alone lacks the answers. A call that has ended had its answer long ago.
    const isSettled = ask.call && !ask.turn.openCalls.has(ask.call);
    this.settle(ask, { status: isSettled ? "expired" : status });
    this.lapsed.push({ ask, withdrawn });
  }

  private settle(ask: Ask, outcome: ReturnType<typeof outcomeOf>): void {
    const { rpcId, requestId, session, turn, call } = ask;
    this.byId.delete(rpcId);
    turn.asks--;
    if (call) call.requestId = undefined;
    if (call?.status === "pending" && outcome.status === "allowed") call.status = "running";
    session.root.emit(turn, { type: "approval-end", requestId, ...outcome });

    // The request kept a turn waiting that was otherwise over, and no other ending will come.
    if (turn.ending) {
      const reason = outcome.status === "cancelled" ? "cancelled" : turn.ending;
      session.root.end(turn, reason);
    }
  }
}
