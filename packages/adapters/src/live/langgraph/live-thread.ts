import { INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import type { Reading } from "./agent-server.ts";
import { Asks } from "./asks.ts";
import { wasRefused, type Hook } from "./hook.ts";
import { Notes } from "./notes.ts";
import { hasLastWord, type Section } from "./sections.ts";
import {
  asksUser,
  refusalEnding,
  standingHere,
  unanswered,
  type Run,
  type Standing,
} from "./standing.ts";
import { ThreadView } from "./thread-view.ts";
import type { Verdict } from "./verdict.ts";

/** Someone who waits to hear whether the user's message reached the thread. */
export type Sender = {
  /** The checkpoint that the message branches from. */
  readonly from: string | undefined;
  /** With a failure, the message did not arrive. It returns whether its turn stays on screen. */
  readonly tell: (failure?: unknown) => boolean;
};

/** All that one mount knows of one thread. */
export class LiveThread {
  readonly hook: Hook;
  readonly view = new ThreadView();
  readonly asks = new Asks();
  readonly notes = new Notes();
  /** The server's latest account. */
  reading: Reading | undefined;
  run: Run | undefined;
  sender: Sender | undefined;
  /** A request has been made, and the hook does not yet say that it is loading. */
  isStarting = false;

  /** Those that need no note, or that the server has yet to confirm. */
  private readonly standings = new Map<string, Standing>();

  constructor(hook: Hook) {
    this.hook = hook;
  }

  get last(): Section | undefined {
    return this.view.last;
  }

  get isInFlight(): boolean {
    return this.isStarting || this.hook.stream.isLoading;
  }

  standingOf(turnId: string): Standing | undefined {
    return this.standings.get(turnId) ?? this.notes.endings.get(turnId);
  }

  /** The turn goes on. */
  reopen(turnId: string): void {
    this.standings.delete(turnId);
    this.notes.endings.set(turnId, undefined);
    this.view.forget(turnId);
  }

  /** With `isSure`, an ending that the turn's messages do not show is noted for other mounts. */
  conclude({ turn: section, standing, interrupts }: Verdict, isSure: boolean): void {
    const { id } = section;
    const reason = standing === "paused" ? undefined : standing.reason;
    const isPlain = reason === "unknown" || (reason === "completed" && hasLastWord(section));

    if (reason === "cancelled") this.asks.cancel(id);
    this.asks.show(section, interrupts);

    if (standing === "paused" || isPlain || !isSure) {
      this.standings.set(id, standing);
      if (isSure) this.notes.endings.set(id, undefined);
    } else {
      this.standings.delete(id);
      this.notes.endings.set(id, standing);
    }
    if (isPlain || reason === "completed") this.view.forget(id);
  }

  /** The message of the last turn is not in the thread. */
  concludeUnsent(section: Section, ending: Ending, failure: unknown): void {
    const stays = this.tellSender(failure) ?? true;
    this.view.outgoing = stays ? section.messages[0] : undefined;
    if (stays && !this.standings.has(section.id)) this.standings.set(section.id, ending);
  }

  tellSender(failure?: unknown): boolean | undefined {
    const { sender } = this;
    this.sender = undefined;
    return sender?.tell(failure);
  }

  /**
   * Judges the last turn by what the hook shows. With `isUnreachable` there is a server, which may
   * know better, so the run is left to be judged again.
   */
  judgeHere(isUnreachable = false): void {
    const { hook, view, asks, run } = this;
    const failure = run?.failure;
    const unsent = view.outgoing;

    if (isUnreachable) view.settle([...view.saved, ...view.news]);
    else view.adopt();
    const { last } = this;
    if (!isUnreachable) this.run = undefined;
    if (!last) return;

    if (unsent?.key === last.id && this.sender && wasRefused(failure)) {
      view.replace(view.saved.filter(({ key }) => key !== unsent.key));
      this.run = undefined;
      return this.concludeUnsent(last, refusalEnding(failure), failure);
    }
    this.tellSender();

    // The hook's list of interrupts is older than the server's, and lacks their schemas.
    if (!run && this.standings.has(last.id) && isUnreachable) return;

    const wentWell = !!run && !failure && !run.isStopped && !isUnreachable;
    const sent = this.notes.answers.get(last.id) ?? [];
    const interrupts = unanswered(
      hook.stream.interrupts,
      sent,
      ({ requestId }) => wentWell || asks.isOpen(last.id, requestId),
    );
    const known = this.standingOf(last.id);
    const isAsking = interrupts.some(asksUser);
    const facts = { run, known: known === "paused" ? undefined : known, isAsking, hook };

    const isLost = !isAsking && !facts.known && hook.stream.interrupts.some(asksUser);
    const isUnconfirmed = isUnreachable ? run?.isStopped || isLost : isLost && !run?.isStopped;
    const standing = isUnconfirmed ? INTERRUPTED : standingHere(last, facts);

    this.conclude(
      { turn: last, standing, interrupts: standing === "paused" ? interrupts : [] },
      false,
    );
  }
}
