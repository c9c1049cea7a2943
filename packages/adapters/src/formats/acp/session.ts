import { endedQuietly } from "@stepfold/core/internal";
import { asAmount, asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { NamedTurns } from "../../writer/named-turns.ts";
import { INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import type { Call, CallNotes } from "./calls.ts";
import { BLOCKS } from "./content.ts";
import { endTurn } from "./endings.ts";
import type { Message } from "./messages.ts";
import { Terminal } from "./terminals.ts";
import type { Wire } from "./wire.ts";

export type Turns = NamedTurns<CallNotes>;

type Place = { readonly turn: TurnWriter; readonly parentId?: string };

/** A session that the client began, with its turns. Its subagents' work is part of them. */
export class Root {
  readonly id: string;
  readonly turns: Turns;
  readonly wire: Wire;
  turn: TurnWriter | undefined;
  /** The agent has reported that this turn is running, so only it can say that the turn is over. */
  isConfirmed = false;
  model: string | undefined;
  /** The session's cost, now and when the turn began. */
  cost = 0;
  costBefore = 0;
  /** How many prompts await their response. */
  prompts = 0;
  /** The client has cancelled, and the agent has yet to confirm it. */
  isCancelling = false;
  /** The turn that it cancelled, until then. The next prompt may already have been sent. */
  stopping: TurnWriter | undefined;
  private turnCount = 0;
  private itemCount = 0;

  constructor(id: string, turns: Turns, wire: Wire) {
    this.id = id;
    this.turns = turns;
    this.wire = wire;
  }

  get live(): TurnWriter | undefined {
    return this.turn?.ending ? undefined : this.turn;
  }

  /** The sessions of one log share their turns, and each may count its calls from one. */
  keyOf(callId: string): string {
    return `${this.id}\n${callId}`;
  }

  call(callId: string): Call | undefined {
    return this.turns.calls.get(this.keyOf(callId));
  }

  nextId(prefix: string): string {
    return `${prefix}-${++this.itemCount}`;
  }

  open(): TurnWriter {
    this.isCancelling = this.isConfirmed = false;
    this.costBefore = this.cost;
    this.turn = this.turns.open(`${this.id}:${++this.turnCount}`, { model: this.model });
    this.turn.keepsText = false;
    return this.turn;
  }

  /** A message that reaches a working agent steers its turn. In history, it begins the next. */
  asked(): TurnWriter {
    const { live } = this;
    if (live && (!live.hasWork || this.isConfirmed || this.prompts > 0)) return live;
    this.closeUnrecorded();
    return this.open();
  }

  /**
   * The turn that the agent's activity belongs to. After an ending it is late, unless a prompt is
   * waiting. A log without the prompts cannot tell, and takes only calls after a cancel as late.
   */
  working(isCall = false): TurnWriter {
    const { turn, wire } = this;
    const mayBegin = wire.isTwoWay
      ? this.prompts > 0 || wire.replays.has(this)
      : !wire.isV2 && !(isCall && turn?.ending === "cancelled");
    const chosen = !turn || (turn.ending && mayBegin && !this.isCancelling) ? this.open() : turn;

    this.reclaim();
    chosen.hasWork = true;
    return chosen;
  }

  /** Another session of the same log may have begun a turn, which settled this one. */
  private reclaim(): void {
    if (this.live && this.turns.latest !== this.live) this.turns.resume(this.live);
  }

  /** The agent says that the turn is over. */
  finish(ending: Ending): void {
    // A request can outlive its turn, as a background subagent's does, if someone can answer it.
    if (!endedQuietly(ending.reason) || !this.wire.isTwoWay)
      this.wire.asks.lapse(this, ending.reason === "cancelled" ? "cancelled" : "expired");
    this.close(ending);
  }

  close(ending: Ending): void {
    this.reclaim();
    if (this.live) endTurn(this.live, ending);
  }

  /** Ends a turn of a history, which does not say how its turns ended. */
  closeUnrecorded(): void {
    const turn = this.live;
    if (!turn) return;

    const isCut = turn.requests.size === 0 && turn.calls.open().length > 0;
    this.close(isCut ? INTERRUPTED : UNKNOWN);
    // The agent never said that it gave up, so it may still ask about a call that was left open.
    turn.turn.endedAs = "unknown";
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

  readTokens(turn: TurnWriter, usage: Fields): void {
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
    turn.send({ type: "usage", model: this.model, ...tokens });
  }
}

/** One agent's stream of updates: a root's own, or a subagent's. */
export class Session {
  readonly id: string;
  readonly root: Root;
  readonly wire: Wire;
  readonly parent: Session | undefined;
  readonly messages = new Map<string, Message>();
  /** The texts that updates revise: compactions and messages between agents. */
  readonly notes = new Map<string, { turn: TurnWriter; fields: Fields; text: string }>();
  /** The prompts that the agent may still echo. */
  echoes: Message[] = [];
  /** The message that a chunk without an id continues. */
  current: Message | undefined;
  title: string | undefined;
  description: string | undefined;
  /** For a subagent, the call that its work is drawn in. `isOwn` where no real call names it. */
  row: { callId: string; turn: TurnWriter; isOwn: boolean } | undefined;
  private readonly terminals = new Map<string | undefined, Terminal>();

  constructor(id: string, root: Root, parent?: Session) {
    this.id = id;
    this.root = root;
    this.wire = root.wire;
    this.parent = parent;
  }

  /** Where this agent's next item goes. */
  place(isCall = false): Place {
    const turn = this.root.working(isCall);
    if (!this.parent) return { turn };

    if (this.row?.turn !== turn) {
      const callId = `subagent:${this.id}`;
      const { parentId } = this.parent.place(true);
      const facts = { kind: "agent", title: this.title, rationale: this.description } as const;
      this.row = { callId, turn, isOwn: true };
      turn.send({ type: "tool-start", callId, name: "subagent", parentId, ...facts });
    }
    return { turn, parentId: this.row.callId };
  }

  /** A call whose id another agent of the root has taken is known by this session's id too. */
  call(wireId: string): Call | undefined {
    const call = this.root.call(wireId);
    return !call || call.session === this ? call : this.root.call(`${this.id}/${wireId}`);
  }

  terminal(id: unknown): Terminal {
    const terminal = this.terminals.get(asId(id)) ?? new Terminal();
    this.terminals.set(asId(id), terminal);
    return terminal;
  }

  /** Counts a block of content that cannot be shown. */
  check(block: unknown): void {
    const { type } = asFields(block);
    if (!BLOCKS.has(type)) this.wire.writer.unread(type);
  }

  /** For an id that is unique only in its session. */
  scoped(id: string): string {
    return this.parent ? `${this.id}/${id}` : id;
  }
}
