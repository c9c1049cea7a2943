import type { ActivityEvent, EndReason } from "@stepfold/core";
import type { AdapterOptions } from "../../writer/adapter.ts";
import { asId, type Fields } from "../../writer/fields.ts";
import { TurnCursor, type Timeline, type TurnHandle } from "../../writer/turn-cursor.ts";

export type ThreadTurn = {
  readonly handle: TurnHandle;
  state: "running" | "waiting" | "ended";
  /** An event that named it now would bring it back. */
  isRemoved?: boolean;
  hasUser: boolean;
  /** The agent has said or done something. */
  hasWork: boolean;
};

type Entry = {
  /** Missing for history that the host shows itself. */
  turn: ThreadTurn | undefined;
  /** The subagent that made it. */
  readonly agent: string | undefined;
  streaming: boolean;
};

export type Message = Entry & {
  readonly kind: "user" | "text" | "reasoning" | "activity";
  /** A message that is ended and started again is drawn as several items. */
  itemIds: string[];
  text: string;
  activity?: { readonly name: string; readonly data: unknown };
};

export type Call = Entry & {
  readonly id: string;
  readonly name?: string;
  /** How many calls have had this id. */
  readonly uses: number;
  /** Another row of its turn has its id, so it cannot be removed by that id. */
  readonly sharesId: boolean;
  /** The whole message that brought it, if one did. */
  messageId?: string;
  argumentText: string;
  input?: unknown;
  /** A later run is sending it again. */
  repeated?: boolean;
  edited?: boolean;
  /** What the client answered, which the result will not show. */
  refusal?: "denied" | "cancelled";
  result?: { readonly content: unknown; readonly error: string | undefined };
};

/** All that the adapter remembers of one conversation. */
export class Thread {
  readonly cursor: TurnCursor;
  /** By kind and id, since reasoning may share its id with the answer. */
  readonly messages = new Map<string, Message>();
  readonly calls = new Map<string, Call>();
  /** The calls of the current turn that have no result. */
  readonly unanswered = new Set<Call>();
  /** By subagent, the call that its work is drawn in. */
  readonly parents = new Map<string, string | undefined>();
  turn: ThreadTurn | undefined;
  previous: ThreadTurn | undefined;
  private readonly onDiagnostic: AdapterOptions["onDiagnostic"];

  constructor({ onDiagnostic }: AdapterOptions, timeline?: Timeline) {
    this.cursor = new TurnCursor(timeline);
    this.onDiagnostic = onDiagnostic;
  }

  open(id: string): ThreadTurn {
    const { turn } = this;
    if (turn) turn.handle.log = undefined;

    const handle = this.cursor.open(id, !!turn && turn.state !== "ended");
    this.previous = turn;
    this.unanswered.clear();
    return (this.turn = { handle, state: "running", hasUser: false, hasWork: false });
  }

  /** The turn that the agent's next word or call belongs to. */
  working(id: string): ThreadTurn {
    const turn = this.turn ?? this.open(id);
    if (turn.state === "waiting") turn.state = "running";
    turn.hasWork = true;
    return turn;
  }

  close(reason: EndReason, message?: string): void {
    this.emit(this.turn, { type: "turn-end", reason, message });
    if (this.turn) this.turn.state = "ended";
  }

  emit(turn: ThreadTurn | undefined, event: ActivityEvent): void {
    if (turn && !turn.isRemoved) this.cursor.emit(turn.handle, event);
  }

  parentOf(agent: string | undefined): string | undefined {
    return agent === undefined ? undefined : this.parents.get(agent);
  }

  skip(what: string, why: string): void {
    this.onDiagnostic?.({ code: "bad-record", message: `Skipped an AG-UI ${what}: ${why}.` });
  }
}

export function agentOf(record: Fields): string | undefined {
  return asId(record["subagentRunId"]);
}
