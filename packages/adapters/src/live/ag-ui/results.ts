import type { ActivityEvent, ToolItem, ToolResult, Turn } from "@stepfold/core";
import { answerError, isUnclaimed, notWaitingError } from "@stepfold/core/internal";
import { asFields, type Fields } from "../../writer/fields.ts";
import type { AgUiAgent } from "./agent.ts";
import type { Answers } from "./answers.ts";
import { acceptableHistory } from "./history.ts";
import { awaitedCalls, openCallsOf, withLeftNote } from "./left-calls.ts";

type Connection = {
  turns(): readonly Turn[];
  show(events: readonly ActivityEvent[]): void;
  showMessage(message: Fields): void;
  whenIdle(): Promise<void>;
  newId(): string;
  /** A resume failed while nothing on the page was waiting for it. */
  readonly onLost: (error: unknown) => void;
};

/** Collects the results of the page's tools, and resumes the run when its step has every answer. */
export class Results {
  private readonly agent: AgUiAgent;
  private readonly answers: Answers;
  private readonly connection: Connection;
  /** A result waits for the rest of its step. */
  private isHolding = false;

  constructor(agent: AgUiAgent, answers: Answers, connection: Connection) {
    this.agent = agent;
    this.answers = answers;
    this.connection = connection;
  }

  private get turn(): Turn | undefined {
    return this.connection.turns().at(-1);
  }

  awaited(): ToolItem[] {
    return awaitedCalls(this.agent, this.turn);
  }

  /** A run has ended. */
  noteLeft(): void {
    const calls = this.awaited();
    if (calls.length > 0) this.agent.setMessages(withLeftNote(this.agent.messages, calls));
  }

  clear(): void {
    this.isHolding = false;
  }

  /** A result sets its turn running, though no run has begun. */
  private waitAgain(): void {
    this.connection.show([{ type: "turn-end", turnId: this.turn?.id, reason: "unknown" }]);
  }

  async take({ turnId, callId, output, error }: ToolResult): Promise<void> {
    const { agent, answers, connection } = this;
    await connection.whenIdle();

    const { turn } = this;
    const isOpen = turn?.items.some(
      (item) =>
        item.type === "tool" &&
        item.callId === callId &&
        (item.status === "pending" || isUnclaimed(item)),
    );
    if (turn?.id !== turnId || !isOpen || !openCallsOf(agent).has(callId)) throw notWaitingError();
    if (answers.isSending) throw answerError("busy");

    const content = error ?? (typeof output === "string" ? output : JSON.stringify(output ?? null));
    const failure = error === undefined ? {} : { error };
    const message = {
      id: connection.newId(),
      role: "tool",
      toolCallId: callId,
      content,
      ...failure,
    };
    const before = agent.messages;

    if (this.awaited().some((call) => call.callId !== callId) || !answers.areComplete) {
      agent.setMessages([...before, message]);
      connection.showMessage(message);
      this.isHolding = true;
      return this.waitAgain();
    }

    // Calls from before a reload that nothing will answer get a stand-in. The result goes last,
    // which is what makes the run continue its turn.
    const isPaused = agent.pendingInterrupts.length > 0;
    const history = acceptableHistory([...before, message], connection.turns(), isPaused);
    agent.setMessages([...history.filter((each) => each !== message), message]);
    try {
      await answers.flush();
    } catch (refusal) {
      const isKept = new Set(before.map((each) => asFields(each)["id"]));
      const isOwn = ({ id, role }: Fields) => role === "tool" && !isKept.has(id);
      agent.setMessages(agent.messages.filter((each) => !isOwn(asFields(each))));
      throw refusal;
    }
  }

  /** The turn is given up though its batch is complete, so the resume was refused and no Allow left. */
  withdraw(): void {
    const { turn, agent } = this;
    if (!this.answers.areComplete || this.awaited().length > 0) return;

    const held = (turn?.items ?? [])
      .filter((item) => item.type === "approval")
      .filter((item) => item.status === "allowed")
      .filter((item) => agent.pendingInterrupts.some(({ id }) => id === item.requestId));
    this.connection.show(
      held.map((item) => ({
        type: "upsert",
        turnId: turn?.id,
        item: { ...item, status: "cancelled" },
      })),
    );
  }

  /** The host has added a result by itself, which may be the last that held answers waited for. */
  noteHostResult(): void {
    if (this.awaited().length > 0) return this.waitAgain();

    // A host that adds a result usually runs the agent next, and that clears what is held.
    setTimeout(() => {
      const isHolding = this.isHolding || this.agent.pendingInterrupts.length > 0;
      const isReady = isHolding && this.answers.areComplete && this.awaited().length === 0;
      if (isReady && !this.agent.isRunning) this.answers.flush().catch(this.connection.onLost);
    });
  }
}
