import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, neededId, type Fields } from "../../writer/fields.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import { contentText } from "../common/content-parts.ts";
import { openCall, readResult, setArguments } from "./calls.ts";
import { attachmentsOf } from "./content.ts";
import { isStandIn } from "./notes.ts";
import { agentOf, keyOf, KINDS, type Thread } from "./thread.ts";

type Kind = (typeof KINDS)[string];

/** A whole message, as snapshots, run inputs and saved threads hold it. */
export type Listed = {
  readonly id: string;
  readonly key: string;
  readonly kind: Kind | undefined;
  readonly fields: Fields;
  readonly calls: readonly { readonly id: string; readonly function: Fields }[];
};

/** A result joins its call, and instructions are no part of the conversation. */
const UNSHOWN_ROLES = new Set(["tool", "system", "developer"]);

function listMessages({ writer }: Thread, list: readonly unknown[]): Listed[] {
  return list.map(asFields).flatMap((fields) => {
    const id = neededId(writer, fields, "id", "a message");
    const role = id && neededId(writer, fields, "role", "a message");
    if (!id || !role) return [];

    const kind = lookUp(KINDS, role);
    if (!kind && !UNSHOWN_ROLES.has(role) && fields["content"]) writer.unread(role);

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
  readonly list: readonly Listed[];
  /** Some servers count call ids from zero in each run, so a list may hold one id many times. */
  private readonly totals = new Map<string, number>();
  private readonly counts = new Map<string, number>();
  private next = 0;
  private readonly onMerged: OnMerged | undefined;

  constructor(thread: Thread, messages: readonly unknown[], onMerged?: OnMerged) {
    this.onMerged = onMerged;
    this.thread = thread;
    this.list = listMessages(thread, messages);
    for (const { calls } of this.list)
      for (const { id } of calls) this.totals.set(id, (this.totals.get(id) ?? 0) + 1);
  }

  /** For a list that arrives while a run is under way, and may reveal what came before that run. */
  duringRun(): void {
    const { list } = this;
    const { turns } = this.thread;
    const turn = turns.latest;
    const own = list.findIndex((each) => this.known(each)?.turn === turn);
    const before = own === -1 ? list : list.slice(0, own);
    const asked = before.findLastIndex((each) => isRequest(each) && !this.known(each));
    if (!turn || turn.hasUser || asked === -1) return this.all();

    const history = () => this.upTo(asked, "opens");
    const opening = () => this.upTo(own === -1 ? asked + 1 : own, "joins");
    if (!turns.writeBefore(history, opening)) {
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
      for (const call of this.thread.turns.calls.values()) if (!call.result) call.turn = turn;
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

  private known({ key, calls: [call] }: Listed) {
    return this.thread.messages.get(key) ?? (call && this.thread.turns.calls.get(call.id));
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

  private turnFor(listed: Listed, mode: Mode): TurnWriter {
    const { thread } = this;
    if (mode === "hidden") return thread.unshown;
    if (!isRequest(listed)) return thread.working(listed.id);

    const { latest } = thread.turns;
    const joins = mode === "joins" ? latest?.isLive : !latest?.ending && !latest?.hasWork;
    return latest && joins ? latest : thread.turns.open(listed.id);
  }

  private mergeMessage(listed: Listed, kind: Kind, mode: Mode): void {
    const { thread } = this;
    const { id, key, fields } = listed;
    if (kind === "activity")
      return thread.showActivity(id, fields, () => this.turnFor(listed, mode));

    const { content, encryptedValue } = fields;
    const known = thread.messages.get(key);
    const text = contentText(content, "\n");
    const files = attachmentsOf(content);
    if (known?.kind === kind) return text === known.text ? undefined : known.replace(text, files);
    if (kind === "text" && text === "" && files.length === 0) return;

    const message = thread.addMessage(kind, id, this.turnFor(listed, mode), agentOf(fields));
    if (kind === "user") message.replace(text, files);
    else if (text === "" && encryptedValue) message.out.redacted(key);
    else message.append(text);
    message.end();
    if (kind !== "user") for (const file of files) message.attach(file);
  }

  /** Below zero for an earlier call with this id, above zero for one that is new. */
  private compareUse(id: string): number {
    const uses = Math.min(this.thread.turns.calls.get(id)?.uses ?? 0, this.totals.get(id) ?? 0);
    return (this.counts.get(id) ?? 0) - uses;
  }

  private mergeCall(listed: Listed, { id, function: fn }: Listed["calls"][number], mode: Mode) {
    const { thread } = this;
    this.counts.set(id, (this.counts.get(id) ?? 0) + 1);
    const order = this.compareUse(id);
    const text = asText(fn["arguments"]) ?? "";
    const known = thread.turns.calls.get(id);

    // A message that comes alone has only its own id to show that its call is another one.
    const isAnother =
      this.list.length === 1 && known?.result && (known.messageId ?? listed.id) !== listed.id;

    if (order > 0 || isAnother) {
      const turn = this.turnFor(listed, mode);
      const call = openCall(thread, turn, id, asText(fn["name"]), agentOf(listed.fields));
      call.messageId = listed.id;
      setArguments(call, text);
    } else if (order === 0 && known && !known.isStreaming && known.inputText !== text) {
      // Arguments that were cut off are sent on as an empty object. The row keeps what came.
      if (known.input !== undefined || text !== "{}") setArguments(known, text);
    }
  }

  private mergeResult({ fields }: Listed, mode: Mode): void {
    const id = neededId(this.thread.writer, fields, "toolCallId", "a tool message");
    if (id === undefined || isStandIn(fields)) return;
    if (this.compareUse(id) < 0 || (mode === "hidden" && !this.thread.turns.calls.has(id))) return;
    readResult(this.thread, id, fields["content"], asText(fields["error"]) || undefined);
  }
}

/** What a new user message does: begin a turn, join the current one, or stay off the timeline. */
type Mode = "opens" | "joins" | "hidden";

function isRequest({ kind, fields }: Listed): boolean {
  return kind === "user" && agentOf(fields) === undefined;
}
