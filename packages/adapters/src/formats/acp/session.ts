import type { ActivityEvent, EndReason } from "@stepfold/core";
import { endedQuietly } from "@stepfold/core/internal";
import { asAmount, asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import type { TurnCursor, TurnHandle } from "../../writer/turn-cursor.ts";
import type { Call, Terminal } from "./calls.ts";
import type { Message } from "./messages.ts";

export type SessionTurn = {
  readonly handle: TurnHandle;
  /** The session's cost when the turn began. */
  readonly costBefore: number;
  readonly openCalls: Set<Call>;
  /** The agent has said or done something. */
  hasWork: boolean;
  /** The agent has reported that it is running, so only it can say that the turn is over. */
  isConfirmed: boolean;
  /** How many of its requests are open. They keep it waiting even after its ending. */
  asks: number;
  ending?: EndReason;
};

/** What is known of the connection or the log as a whole. */
export type Link = {
  /** The client's messages are seen too. */
  isTwoWay: boolean;
  isV2: boolean;
  skip(what: string, why: string): void;
};

/** A session that the client began, with its turns. Its subagents' work is part of them. */
export class Root {
  readonly id: string;
  readonly cursor: TurnCursor;
  readonly link: Link;
  /** The call ids in use, which a subagent's session may repeat. */
  readonly callOwners = new Map<string, Session>();
  turn: SessionTurn | undefined;
  model: string | undefined;
  cost = 0;
  /** How many prompts await their response. */
  prompts = 0;
  /** The client has cancelled, and the agent has yet to confirm it. */
  isCancelling = false;
  /** The turn that it cancelled, until then. The next prompt may already have been sent. */
  stopping: SessionTurn | undefined;
  isReplaying = false;
  private turns = 0;
  private items = 0;

  constructor(id: string, cursor: TurnCursor, link: Link) {
    this.id = id;
    this.cursor = cursor;
    this.link = link;
  }

  get live(): SessionTurn | undefined {
    return this.turn?.ending ? undefined : this.turn;
  }

  nextId(prefix: string): string {
    return `${prefix}-${++this.items}`;
  }

  open(): SessionTurn {
    const handle = this.cursor.open(`${this.id}:${++this.turns}`, !!this.turn?.asks, this.model);
    this.isCancelling = false;
    const state = { hasWork: false, isConfirmed: false, asks: 0 };
    return (this.turn = { handle, costBefore: this.cost, openCalls: new Set(), ...state });
  }

  /**
   * The turn that the agent's activity belongs to. After an ending it is late, unless a prompt is
   * waiting. A log without the prompts cannot tell, and takes only calls after a cancel as late.
   */
  working(isCall = false): SessionTurn {
    const { turn, link } = this;
    const mayBegin = link.isTwoWay
      ? this.prompts > 0 || this.isReplaying
      : !link.isV2 && !(isCall && turn?.ending === "cancelled");
    const chosen = !turn || (turn.ending && mayBegin && !this.isCancelling) ? this.open() : turn;

    this.reclaim();
    chosen.hasWork = true;
    return chosen;
  }

  /** Another session of the same log may have begun a turn, which settled this one. */
  private reclaim(): void {
    const { live, cursor } = this;
    if (live && cursor.latest !== live.handle) cursor.resume(live.handle);
  }

  emit(turn: SessionTurn, event: ActivityEvent): void {
    this.cursor.emit(turn.handle, event);
  }

  close(reason: EndReason, message?: string): void {
    const turn = this.live;
    if (!turn) return;
    this.reclaim();
    this.end(turn, reason, message);
  }

  /** Ends a turn of a history, which does not say how its turns ended. */
  closeUnrecorded(): void {
    const turn = this.live;
    if (!turn) return;

    const isCut = turn.asks === 0 && turn.openCalls.size > 0;
    this.close(isCut ? "interrupted" : "unknown");
    // The agent never said that it gave up, so it may still ask about a call that was left open.
    turn.ending = "unknown";
  }

  end(turn: SessionTurn, reason: EndReason, message?: string): void {
    // The agent runs every call itself, so the turn never waits for one that has not begun.
    for (const call of endedQuietly(reason) ? turn.openCalls : []) {
      if (call.requestId === undefined)
        this.emit(turn, { type: "tool-end", callId: call.id, status: "interrupted" });
    }
    turn.ending = reason;
    this.emit(turn, { type: "turn-end", reason, message });
  }

  /** The model is one of the session's settings. */
  readSettings(settings: Fields): void {
    const option = asList(settings["configOptions"])
      .map(asFields)
      .find(({ category }) => category === "model");
    const current = asText(
      option?.["currentValue"] ?? asFields(settings["models"])["currentModelId"],
    );

    const choice = asList(option?.["options"])
      .flatMap((each) => asFields(each)["options"] ?? each)
      .map(asFields)
      .find(({ value }) => value === current);
    this.model = asText(choice?.["name"]) ?? current ?? this.model;
  }

  readTokens(turn: SessionTurn, usage: Fields): void {
    const count = (key: string) => asAmount(usage[key]);
    const input = count("inputTokens");
    const outputTokens = count("outputTokens");
    const cacheReadTokens = count("cachedReadTokens");
    const cacheWriteTokens = count("cachedWriteTokens");
    if (input === undefined && outputTokens === undefined) return;

    // Agents differ on whether the input includes the cache. Their total shows which they mean.
    const cached = (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
    const includesCache = count("totalTokens") === (input ?? 0) + (outputTokens ?? 0);
    const inputTokens = input && includesCache && input >= cached ? input - cached : input;

    const tokens = { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
    this.emit(turn, { type: "usage", model: this.model, ...tokens });
  }
}

/** One agent's stream of updates: a root's own, or a subagent's. */
export class Session {
  readonly id: string;
  readonly root: Root;
  readonly parent: Session | undefined;
  readonly calls = new Map<string, Call>();
  readonly terminals = new Map<string, Terminal>();
  readonly messages = new Map<string, Message>();
  /** The texts that updates revise: compactions and messages between agents. */
  readonly notes = new Map<string, { turn: SessionTurn; fields: Fields; text: string }>();
  /** The prompts that the agent may still echo. */
  echoes: Message[] = [];
  /** The message that a chunk without an id continues. */
  current: Message | undefined;
  title: string | undefined;
  description: string | undefined;
  /** For a subagent, the call that its work is drawn in. `isOwn` where no real call names it. */
  row: { callId: string; turn: SessionTurn; isOwn: boolean } | undefined;

  constructor(id: string, root: Root, parent?: Session) {
    this.id = id;
    this.root = root;
    this.parent = parent;
  }

  /** Where this agent's next item goes. */
  place(isCall = false): { turn: SessionTurn; parentId: string | undefined } {
    const turn = this.root.working(isCall);
    if (!this.parent) return { turn, parentId: undefined };

    if (this.row?.turn !== turn) {
      const callId = `subagent:${this.id}`;
      const { parentId } = this.parent.place(true);
      const facts = { kind: "agent", title: this.title, rationale: this.description } as const;
      this.row = { callId, turn, isOwn: true };
      this.root.emit(turn, { type: "tool-start", callId, name: "subagent", parentId, ...facts });
    }
    return { turn, parentId: this.row.callId };
  }

  /** For an id that is unique only in its session. */
  scoped(id: string): string {
    return this.parent ? `${this.id}/${id}` : id;
  }
}
