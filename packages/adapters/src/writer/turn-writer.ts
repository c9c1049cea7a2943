import type { ActivityEvent, EndReason } from "@stepfold/core";
import { AgentWriter } from "./agent-writer.ts";
import type { Outcome, Verdict } from "./outcome.ts";
import { TurnTracker, type Ending } from "./turn-tracker.ts";

/**
 * Writes to one turn, whatever has begun since. What is written after the turn's ending is late,
 * and begins no other turn.
 */
export class TurnWriter extends AgentWriter {
  /** The agent has said or done something. */
  hasWork = false;
  hasUser = false;
  /** It writes nothing any more, since that would bring the turn back. */
  isRemoved = false;
  /** The user's messages that the host has shown in this turn itself. */
  said: readonly string[] = [];

  /** There is no `id` where the turn may be one that the host began. */
  constructor(emit: (event: ActivityEvent) => void, id?: string) {
    super(new TurnTracker(emit));
    this.turn.adopt(undefined, id);
  }

  get id(): string | undefined {
    return this.turn.id;
  }

  /** Undefined while the turn runs. One that waits has an ending too. */
  get ending(): EndReason | undefined {
    return this.turn.endedAs;
  }

  /** It runs or waits. */
  get isLive(): boolean {
    return this.turn.isLive;
  }

  end(ending: Ending): void {
    this.turn.end(ending);
  }

  /** A turn that waits goes on. What is written next shows that. */
  goOn(): void {
    if (this.isLive) this.turn.resume();
  }

  /** A call may be given another result, which corrects the first. */
  override endCall(callId: string, outcome: Outcome = {}): void {
    if (this.calls.get(callId)?.state !== "ended") super.endCall(callId, outcome);
    else this.send({ type: "tool-end", ...outcome, callId });
  }

  /** It is written even after the call's result, from which the answer was only inferred. */
  override endRequest(requestId: string, verdict: Verdict): void {
    this.requests.delete(requestId);
    this.send({ type: "approval-end", requestId, ...verdict });
  }
}
