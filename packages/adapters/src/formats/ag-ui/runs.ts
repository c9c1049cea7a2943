import type { CallRecord } from "../../writer/call-ledger.ts";
import { failureOf } from "../../writer/endings.ts";
import { asFields, asId, asList, asText, neededId, type Fields } from "../../writer/fields.ts";
import { usageReader } from "../../writer/usage-reader.ts";
import { CANCELLED, COMPLETED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import type { TurnWriter } from "../../writer/turn-writer.ts";
import type { Call } from "./calls.ts";
import { outcomeOf, requestOf } from "./interrupts.ts";
import { Merge } from "./merge.ts";
import { clientAuthority, prune } from "./prune.ts";
import type { Streams } from "./streams.ts";
import { agentOf, type Thread } from "./thread.ts";

const usageOf = usageReader({
  input: ["inputTokens"],
  output: ["outputTokens"],
  cacheRead: ["cachedInputTokens"],
  cacheWrite: ["cacheWriteInputTokens"],
  inputHasCache: true,
});

/** Follows the runs of a thread. One turn lasts for as many runs as its approvals and tools need. */
export class Runs {
  isRunning = false;
  id = "run";
  /** The wire says `cancelled` for an expired request and for a declined question too. */
  readonly meanings = new Map<string, "expired" | "denied">();
  private readonly thread: Thread;
  private readonly streams: Streams;
  private readonly interrupts = new Map<string, { fields: Fields; turn: TurnWriter }>();
  /** The calls that were waiting when this run began. */
  private carried = new Set<CallRecord>();

  constructor(thread: Thread, streams: Streams) {
    this.thread = thread;
    this.streams = streams;
  }

  /** Reads a `RunAgentInput`. The client's own list, `isWhole`, shows an edit or a regenerate too. */
  readInput(input: Fields, isWhole = false): void {
    const { thread } = this;
    const { turns, messages } = thread;
    const merge = new Merge(thread, asList(input["messages"]));
    const { list } = merge;
    thread.clientTools = new Set(asList(input["tools"]).map((tool) => asFields(tool)["name"]));

    // A host that sends only its newest messages has not deleted the others.
    const resume = asList(input["resume"]);
    const first = list.find(({ kind }) => kind)?.key ?? "";
    if (isWhole && resume.length === 0 && messages.has(first))
      prune(thread, list, clientAuthority, true);

    const isFresh = turns.isBlind && !turns.latest;
    if (isFresh) merge.hideHistory();
    const allowed = resume.flatMap((entry) => this.resolve(asFields(entry), isFresh) ?? []);
    merge.all();
    // They run now, even if the host has left out a result that their answers were waiting for.
    for (const { id, turn } of allowed) turn.updateCall(id, { status: "running" });

    // The same request again is a retry of its turn.
    const { latest } = turns;
    const last = list.at(-1);
    const asked = messages.get(last?.key ?? "")?.turn ?? latest;
    const retries = last?.fields["role"] === "tool" || last?.kind === "user";
    if (retries && latest?.isLive === false && [latest, thread.unshown].includes(asked ?? latest))
      turns.resume(latest);
  }

  /** Reads one answer of a `resume`. Gives its call, if that was allowed. */
  private resolve(entry: Fields, mayBeUnknown: boolean): Call | undefined {
    const requestId = asId(entry["interruptId"]) ?? "";
    const known = this.interrupts.get(requestId);
    if (!known && !(mayBeUnknown && requestId)) return undefined;

    const status = this.meanings.get(requestId);
    const verdict = status ? { status } : outcomeOf(entry, known?.fields);
    this.meanings.delete(requestId);
    this.interrupts.delete(requestId);
    (known?.turn ?? this.thread.current(requestId)).endRequest(requestId, verdict);

    const call = this.thread.turns.calls.get(asId(known?.fields["toolCallId"]) ?? "");
    if (call && "input" in verdict && verdict.input !== undefined) call.isEdited = true;
    // No turn waits for a call that was refused.
    const isRefused = verdict.status === "denied" || verdict.status === "cancelled";
    if (isRefused && call?.turn.calls.isOpen(call.id)) call.turn.calls.end(call.id);
    return verdict.status === "allowed" ? call : undefined;
  }

  start(event: Fields): void {
    const { turns } = this.thread;
    this.id = asId(event["runId"]) ?? "run";
    this.streams.endAll(false);
    if (this.isRunning) turns.latest?.end(INTERRUPTED);
    if (event["input"]) this.readInput(asFields(event["input"]));

    if (turns.latest?.isLive) turns.resume(turns.latest);
    else turns.open(this.id, { mayMove: true });
    this.isRunning = true;
    this.carried = new Set(turns.latest?.calls.open());
  }

  finish(event: Fields): void {
    const outcome = asFields(event["outcome"]);
    this.streams.endAll(true);
    const turn = this.readUsage(event);
    this.isRunning = false;
    if (outcome["type"] === "cancelled") return turn.end(CANCELLED);

    // Drafts of the protocol had the interrupts beside the outcome.
    const raised = asList(outcome["interrupts"] ?? event["interrupts"]).map(asFields);
    const named = new Set(asList(outcome["pendingToolCallIds"]));

    // This run answered the earlier interrupts, in a way that the stream does not show.
    const again = new Set(raised.map((interrupt) => asId(interrupt["id"])));
    for (const [requestId, earlier] of this.interrupts)
      if (!again.has(requestId)) earlier.turn.endRequest(requestId, { status: "expired" });
    this.interrupts.clear();

    for (const call of raised.length > 0 ? [] : turn.calls.open()) {
      const isLeft = named.size > 0 ? named.has(call.id) : !this.carried.has(call);
      if (!isLeft) turn.endCall(call.id, { status: "interrupted" });
    }
    if (raised.length > 0) this.raise(raised, turn, named);
    turn.end(COMPLETED);
  }

  /** One resume carries every answer, and the result of each call that was left to the client. */
  private raise(raised: readonly Fields[], turn: TurnWriter, named: ReadonlySet<unknown>): void {
    const { writer, clientTools } = this.thread;
    const asked = new Set(raised.map((fields) => fields["toolCallId"]));
    const left = turn.calls
      .open()
      .filter(({ id, name }) => !asked.has(id) && (named.has(id) || clientTools.has(name)));
    const isBatch = raised.length + left.length > 1;
    const batchId = isBatch ? `resume:${asId(raised[0]?.["id"])}` : undefined;
    for (const { id } of left) turn.updateCall(id, { batchId });

    for (const fields of raised) {
      const requestId = neededId(writer, fields, "id", "an interrupt");
      if (requestId === undefined) continue;
      this.interrupts.set(requestId, { fields, turn });
      const parentId = this.thread.parentOf(agentOf(fields));
      turn.ask(requestId, { batchId, parentId, ...requestOf(fields) });
    }
  }

  fail(event: Fields): void {
    const { turns } = this.thread;
    const code = asId(event["code"]) ?? "";
    const message = asText(event["message"]) ?? code;

    // A run may fail before it starts.
    if (!this.isRunning && turns.latest?.isLive === false) turns.open("error");
    this.readUsage(event);
    // The codes are free text, but for `abort`, which the official client makes.
    const isAbort = /^(?:abort(?:ed)?|cancell?ed)$/i.test(code);
    this.stop(isAbort ? CANCELLED : failureOf({ code, message }));
  }

  stop(ending: Ending): void {
    this.streams.endAll(false);
    this.isRunning = false;
    this.interrupts.clear();
    this.thread.turns.latest?.end(ending);
  }

  /** Gives the turn of the run that this event ends. */
  private readUsage(event: Fields): TurnWriter {
    const turn = this.thread.current(asId(event["runId"]) ?? "run");

    for (const usage of asList(event["usage"]).map(asFields))
      turn.send({ type: "usage", model: asText(usage["model"]) || undefined, ...usageOf(usage) });
    return turn;
  }
}
