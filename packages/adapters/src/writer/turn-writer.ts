import type { ActivityEvent, Attachment, EndReason } from "@stepfold/core";
import { AgentWriter } from "./agent-writer.ts";
import { CallLedger } from "./call-ledger.ts";
import { OpenRequests } from "./open-requests.ts";
import type { Outcome, Verdict } from "./outcome.ts";
import { settleCalls } from "./settle-calls.ts";
import type { Ending } from "./turn-tracker.ts";

type UserMessage = { id: string; parentId?: string; attachments: readonly Attachment[] };

/**
 * Writes to one turn, whatever has begun since. It has its own calls and requests. What it writes
 * after the turn's ending is late, and begins no other turn.
 */
export class TurnWriter extends AgentWriter {
  /** Unknown where the turn may be one that the host began. */
  id: string | undefined;
  /** `removed`: it writes nothing any more, since that would bring the turn back. */
  state: "running" | "waiting" | "ended" | "removed" = "running";
  /** What `end` was last given, until the turn goes on. */
  ending: EndReason | undefined;
  /** The agent has said or done something. */
  hasWork = false;
  hasUser = false;
  /** The user's messages that the host has shown in this turn itself. */
  private readonly said: readonly string[];

  constructor(emit: (event: ActivityEvent) => void, id?: string, said: readonly string[] = []) {
    const calls = new CallLedger(emit);
    super({ emit, at: undefined, turn: { id: undefined }, calls, requests: new OpenRequests() });
    this.id = id;
    this.said = said;
  }

  get isLive(): boolean {
    return this.state === "running" || this.state === "waiting";
  }

  /** Shows a message of the user's, or replaces the one with its id. */
  user(text: string, { attachments, ...place }: UserMessage): void {
    this.hasUser ||= place.parentId === undefined;
    if (attachments.length > 0)
      this.send({ type: "user", text, attachments: [...attachments], ...place });
    else if (!this.said.includes(text)) this.send({ type: "user", text, ...place });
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

  /** After a quiet ending the turn waits, if a request is open or the host has a tool to run. */
  end(ending: Ending): void {
    const waits = settleCalls(this, ending, this.calls.awaitsHost || this.requests.size > 0);
    this.send({ type: "turn-end", ...ending });
    this.ending = ending.reason;
    this.state = waits ? "waiting" : "ended";
  }

  /** A turn that waits goes on. What is written next shows that. */
  goOn(): void {
    if (this.state !== "waiting") return;
    this.state = "running";
    this.ending = undefined;
  }
}
