import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, quotedType, type Fields } from "../../writer/fields.ts";
import { addCall, answerCall, setArguments } from "./calls.ts";
import { textOf } from "./content.ts";
import {
  addMessage,
  endMessage,
  extendMessage,
  keyOf,
  KINDS,
  markAsked,
  rewriteMessage,
  showActivity,
  showUser,
} from "./messages.ts";
import { isStandIn } from "./stand-ins.ts";
import { agentOf, type Call, type Message, type Thread, type ThreadTurn } from "./thread.ts";

/** A whole message, as snapshots, run inputs and saved threads hold it. */
export type Listed = {
  readonly id: string;
  readonly key: string;
  readonly kind: Message["kind"] | undefined;
  readonly fields: Fields;
  readonly calls: readonly { readonly id: string; readonly function: Fields }[];
};

/** A result joins its call, and instructions are no part of the conversation. */
const UNSHOWN_ROLES = new Set(["tool", "system", "developer"]);

export function listMessages(thread: Thread, list: readonly unknown[]): Listed[] {
  return list.flatMap((value) => {
    const fields = asFields(value);
    const id = asId(fields["id"]);
    const role = asText(fields["role"]);
    if (id === undefined || role === undefined) {
      thread.skip("message", `it has no "${id ? "role" : "id"}"`);
      return [];
    }

    const kind = lookUp(KINDS, role);
    if (!kind && !UNSHOWN_ROLES.has(role) && fields["content"])
      thread.skip("message", `its role ${quotedType(role)} is unknown`);

    const calls = asList(fields["toolCalls"]).flatMap((call) => {
      const callId = asId(asFields(call)["id"]);
      return callId ? { id: callId, function: asFields(asFields(call)["function"]) } : [];
    });
    return { id, key: kind ? keyOf(kind, id) : "", kind, fields, calls };
  });
}

/** Hears of each message once it is shown, and whether it is the last of its turn. */
type OnMerged = (message: Fields, isLast: boolean) => void;

/** Lays a list of whole messages over the thread: what is known is revised, the rest is added. */
export class Merge {
  private readonly thread: Thread;
  private readonly list: readonly Listed[];
  /** Some servers count call ids from zero in each run, so a list may hold one id many times. */
  private readonly totals = new Map<string, number>();
  private readonly counts = new Map<string, number>();
  private next = 0;

  private readonly onMerged: OnMerged | undefined;

  constructor(thread: Thread, list: readonly Listed[], onMerged?: OnMerged) {
    this.onMerged = onMerged;
    this.thread = thread;
    this.list = list;
    for (const { calls } of list)
      for (const { id } of calls) this.totals.set(id, (this.totals.get(id) ?? 0) + 1);
  }

  /** For a list that arrives while a run is under way, and may reveal what came before that run. */
  duringRun(): void {
    const { thread, list } = this;
    const { turn, cursor } = thread;
    const own = list.findIndex((each) => this.known(each)?.turn === turn);
    const before = own === -1 ? list : list.slice(0, own);
    const asked = before.findLastIndex((each) => isRequest(each) && !this.known(each));

    if (!turn || turn.hasUser || asked === -1) return this.all();

    const { id, log } = turn.handle;
    if (id !== undefined && log) {
      // Items cannot be inserted, so the turn is taken away and put back behind its history.
      turn.handle.log = undefined;
      const unanswered = [...thread.unanswered];
      thread.emit(turn, { type: "turn-remove", turnId: id });
      thread.turn = thread.previous;
      this.upTo(asked, "opens");

      thread.turn = turn;
      thread.unanswered.clear();
      for (const call of unanswered) thread.unanswered.add(call);
      cursor.resume(turn.handle);
      this.upTo(own === -1 ? asked + 1 : own, "joins");
      cursor.replay(log);
    } else {
      this.upTo(turn.hasWork ? asked + 1 : asked, "hidden");
      this.upTo(asked + 1, "joins");
    }
    this.all();
  }

  /** Takes note of all but the newest messages, since earlier requests have shown the rest. */
  hideHistory(): void {
    this.upTo(this.list.findLastIndex(({ kind }) => kind === "text") + 1, "hidden");
    if (!this.list.slice(this.next).some(isRequest)) {
      const turn = this.thread.working("resumed");
      for (const call of this.thread.calls.values()) if (!call.result) call.turn = turn;
    }
  }

  all(): void {
    const lastKnown = this.list.findLastIndex(
      (each) => this.thread.messages.has(each.key) || (this.isOnlyUse(each) && this.known(each)),
    );
    this.upTo(lastKnown, "joins");
    this.upTo(this.list.length, "opens");
  }

  private isOnlyUse({ calls }: Listed): boolean {
    return calls.every(({ id }) => this.totals.get(id) === 1);
  }

  private known({ key, calls }: Listed): Message | Call | undefined {
    const { messages, calls: knownCalls } = this.thread;
    return messages.get(key) ?? (calls[0] && knownCalls.get(calls[0].id));
  }

  private upTo(end: number, mode: Mode): void {
    for (const listed of this.list.slice(this.next, Math.max(end, 0))) {
      if (listed.fields["role"] === "tool") this.mergeResult(listed, mode);
      else if (listed.kind) this.mergeMessage(listed, listed.kind, mode);
      for (const call of listed.calls) this.mergeCall(listed, call, mode);

      const following = this.list[++this.next];
      this.onMerged?.(listed.fields, !following || isRequest(following));
    }
  }

  private turnFor(listed: Listed, mode: Mode): ThreadTurn | undefined {
    const { thread } = this;
    if (mode === "hidden") return undefined;
    if (!isRequest(listed)) return thread.working(listed.id);

    const { turn } = thread;
    const isLive = turn && turn.state !== "ended";
    const joins = isLive && (mode === "joins" || (turn.state === "running" && !turn.hasWork));
    const chosen = joins ? turn : thread.open(listed.id);
    markAsked(chosen);
    return chosen;
  }

  private mergeMessage(listed: Listed, kind: Message["kind"], mode: Mode): void {
    const { thread } = this;
    const { content, activityType, encryptedValue } = listed.fields;
    const known = thread.messages.get(listed.key);
    const text = textOf(content);
    if (!known && kind === "text" && text === "") return;

    const message =
      known ??
      addMessage(thread, kind, listed.id, this.turnFor(listed, mode), agentOf(listed.fields));

    if (kind === "activity") showActivity(thread, message, asText(activityType) ?? kind, content);
    else if (known) rewriteMessage(thread, known, content);
    else if (kind === "user") showUser(thread, message, content);
    else if (text === "" && encryptedValue) {
      const parentId = thread.parentOf(message.agent);
      thread.emit(message.turn, { type: "reasoning-redacted", id: listed.key, parentId });
    } else {
      message.streaming = true;
      extendMessage(thread, message, text);
      endMessage(thread, message);
    }
  }

  /** Below zero for an earlier call with this id, above zero for one that is new. */
  private compareUse(id: string): number {
    const uses = Math.min(this.thread.calls.get(id)?.uses ?? 0, this.totals.get(id) ?? 0);
    return (this.counts.get(id) ?? 0) - uses;
  }

  private mergeCall(listed: Listed, { id, function: fn }: Listed["calls"][number], mode: Mode) {
    const { thread } = this;
    this.counts.set(id, (this.counts.get(id) ?? 0) + 1);
    const order = this.compareUse(id);
    const text = asText(fn["arguments"]) ?? "";
    const known = thread.calls.get(id);

    // A message that comes alone has only its own id to show that its call is another one.
    const isAnother =
      this.list.length === 1 && known?.result && (known.messageId ?? listed.id) !== listed.id;

    if (order > 0 || isAnother) {
      const name = asText(fn["name"]) ?? "";
      const call = addCall(thread, id, name, this.turnFor(listed, mode), agentOf(listed.fields));
      call.messageId = listed.id;
      setArguments(thread, call, text);
    } else if (order === 0 && known && !known.streaming && known.argumentText !== text) {
      // Arguments that were cut off are sent on as an empty object. The row keeps what came.
      if (known.input !== undefined || text !== "{}") setArguments(thread, known, text);
    }
  }

  private mergeResult({ fields }: Listed, mode: Mode): void {
    const id = asId(fields["toolCallId"]);
    if (id === undefined) return this.thread.skip("tool message", 'it has no "toolCallId"');
    if (isStandIn(fields)) return;
    if (this.compareUse(id) < 0 || (mode === "hidden" && !this.thread.calls.has(id))) return;
    answerCall(this.thread, id, fields["content"], asText(fields["error"]) || undefined);
  }
}

/** What a new user message does: begin a turn, join the current one, or stay off the timeline. */
type Mode = "opens" | "joins" | "hidden";

function isRequest({ kind, fields }: Listed): boolean {
  return kind === "user" && agentOf(fields) === undefined;
}
