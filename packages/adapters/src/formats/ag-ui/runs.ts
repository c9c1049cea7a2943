import type { EndReason } from "@stepfold/core";
import { asAmount, asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { outcomeOf, requestOf } from "./interrupts.ts";
import { listMessages, Merge } from "./merge.ts";
import { clientAuthority, prune } from "./prune.ts";
import { agentOf, type Call, type Thread, type ThreadTurn } from "./thread.ts";

/** The codes of `RUN_ERROR` are free text, but for `abort`, which the official client makes. */
const ERROR_CODES: readonly [RegExp, EndReason][] = [
  [/^(?:abort(?:ed)?|cancell?ed)$/i, "cancelled"],
  [/rate.?limit|too.?many.?requests|^429$/i, "rate-limited"],
  [/time.?out|timed.?out/i, "timeout"],
];

/** Follows the runs of a thread. One turn lasts for as many runs as its approvals and tools need. */
export class Runs {
  isRunning = false;
  id = "run";
  /** The tools that the client runs itself. */
  clientTools = new Set<unknown>();
  /** The wire says `cancelled` for an expired request and for a declined question too. */
  readonly meanings = new Map<string, "expired" | "denied">();
  private readonly thread: Thread;
  private readonly interrupts = new Map<string, { fields: Fields; turn: ThreadTurn }>();
  /** The calls that were waiting when this run began. */
  private carried = new Set<Call>();
  /** The open interrupts wait for a result of the client's. */
  private awaitsClient = false;

  constructor(thread: Thread) {
    this.thread = thread;
  }

  /** Reads a `RunAgentInput`. The client's own list, `isWhole`, shows an edit or a regenerate too. */
  readInput(input: Fields, isWhole = false): void {
    const { thread } = this;
    const list = listMessages(thread, asList(input["messages"]));
    const merge = new Merge(thread, list);
    this.clientTools = new Set(asList(input["tools"]).map((tool) => asFields(tool)["name"]));

    // A host that sends only its newest messages has not deleted the others.
    const resume = asList(input["resume"]);
    const first = list.find(({ kind }) => kind)?.key ?? "";
    if (isWhole && resume.length === 0 && thread.messages.has(first))
      prune(thread, list, clientAuthority, true);

    const isFresh = thread.cursor.isBlind && !thread.turn;
    if (isFresh) merge.hideHistory();
    for (const entry of resume) this.resolve(asFields(entry), isFresh);
    merge.all();

    // The same request again is a retry of its turn.
    const last = list.at(-1);
    const asked = last && thread.messages.get(last.key);
    const retries = last?.fields["role"] === "tool" || last?.kind === "user";
    if (retries && thread.turn?.state === "ended" && (asked?.turn ?? thread.turn) === thread.turn)
      this.continueTurn(thread.turn);
  }

  private resolve(entry: Fields, mayBeUnknown: boolean): void {
    const { thread } = this;
    const requestId = asId(entry["interruptId"]) ?? "";
    const known = this.interrupts.get(requestId);
    if (!known && !(mayBeUnknown && requestId)) return;

    const status = this.meanings.get(requestId);
    const outcome = status ? { status } : outcomeOf(entry, known?.fields);
    this.meanings.delete(requestId);
    const call = thread.calls.get(asId(known?.fields["toolCallId"]) ?? "");
    if (call && "input" in outcome && outcome.input !== undefined) call.edited = true;
    if (call && (outcome.status === "denied" || outcome.status === "cancelled"))
      call.refusal = outcome.status;

    this.interrupts.delete(requestId);
    const turn = known?.turn ?? thread.turn ?? thread.open(requestId);
    thread.emit(turn, { type: "approval-end", requestId, ...outcome });
    // A host may resume without a result that the answer was waiting for.
    if (call && outcome.status === "allowed" && this.awaitsClient)
      thread.emit(turn, { type: "tool-update", callId: call.id, status: "running" });
  }

  private continueTurn(turn: ThreadTurn): void {
    turn.state = "running";
    this.thread.cursor.resume(turn.handle);
  }

  start(event: Fields): void {
    const { thread } = this;
    this.id = asId(event["runId"]) ?? "run";
    if (this.isRunning) thread.close("interrupted");
    if (event["input"]) this.readInput(asFields(event["input"]));

    const { turn } = thread;
    if (turn && turn.state !== "ended") this.continueTurn(turn);
    else this.openRunTurn(this.id);

    this.isRunning = true;
    this.carried = new Set(thread.unanswered);
  }

  private openRunTurn(id: string): void {
    const { handle } = this.thread.open(id);
    if (handle.id !== undefined && handle.said.length === 0) handle.log = [];
  }

  finish(event: Fields): void {
    const { thread } = this;
    const outcome = asFields(event["outcome"]);
    const turn = this.settle(event);
    if (outcome["type"] === "cancelled") return thread.close("cancelled");

    // Drafts of the protocol had the interrupts beside the outcome.
    const raised = asList(outcome["interrupts"] ?? event["interrupts"]).map(asFields);
    const awaited = new Set(asList(outcome["pendingToolCallIds"]));

    // This run answered the earlier interrupts, in a way that the stream does not show.
    const again = new Set(raised.map((interrupt) => asId(interrupt["id"])));
    for (const [requestId, earlier] of this.interrupts) {
      if (!again.has(requestId))
        thread.emit(earlier.turn, { type: "approval-end", requestId, status: "expired" });
    }
    this.interrupts.clear();

    for (const call of thread.unanswered) {
      const isLeft = awaited.size > 0 ? awaited.has(call.id) : !this.carried.has(call);
      if (!call.refusal && (isLeft || raised.length > 0)) {
        thread.emit(turn, { type: "tool-update", callId: call.id, status: "pending" });
      } else {
        thread.emit(turn, { type: "tool-end", callId: call.id, status: "interrupted" });
        thread.unanswered.delete(call);
      }
    }

    this.raise(raised, turn, awaited);
    thread.close("completed");
    if (this.interrupts.size > 0 || thread.unanswered.size > 0) turn.state = "waiting";
  }

  private raise(raised: readonly Fields[], turn: ThreadTurn, left: ReadonlySet<unknown>): void {
    // One resume carries every answer, and the result of each call that was left to the client.
    const asked = new Set(raised.map((fields) => fields["toolCallId"]));
    const calls = [...this.thread.unanswered].filter(
      ({ id, name }) =>
        raised.length > 0 && !asked.has(id) && (left.has(id) || this.clientTools.has(name)),
    );
    const batchId =
      raised.length + calls.length > 1 ? `resume:${asId(raised[0]?.["id"])}` : undefined;
    this.awaitsClient = calls.length > 0;
    for (const { id } of calls)
      this.thread.emit(turn, { type: "tool-update", callId: id, batchId });

    for (const fields of raised) {
      const requestId = asId(fields["id"]);
      if (requestId === undefined) {
        this.thread.skip("interrupt", 'it has no "id"');
        continue;
      }
      this.interrupts.set(requestId, { fields, turn });
      const place = { requestId, batchId, parentId: this.thread.parentOf(agentOf(fields)) };
      this.thread.emit(turn, { type: "approval-request", ...place, ...requestOf(fields) });
    }
  }

  fail(event: Fields): void {
    const code = asId(event["code"]) ?? "";
    const reason = ERROR_CODES.find(([pattern]) => pattern.test(code))?.[1] ?? "error";

    // A run may fail before it starts.
    if (!this.isRunning && this.thread.turn?.state === "ended") this.thread.open("error");
    this.settle(event);
    this.stop(reason, reason === "cancelled" ? undefined : (asText(event["message"]) ?? code));
  }

  stop(reason: EndReason, message?: string): void {
    this.isRunning = false;
    this.interrupts.clear();
    this.thread.unanswered.clear();
    this.thread.close(reason, message);
  }

  private settle(event: Fields): ThreadTurn {
    const { thread } = this;
    const turn = thread.turn ?? thread.open(asId(event["runId"]) ?? "run");
    this.isRunning = false;

    for (const usage of asList(event["usage"]).map(asFields)) {
      const count = (key: string) => asAmount(usage[key]);
      const input = count("inputTokens");
      const cacheReadTokens = count("cachedInputTokens");
      const cacheWriteTokens = count("cacheWriteInputTokens");

      thread.emit(turn, {
        type: "usage",
        model: asText(usage["model"]) || undefined,
        inputTokens: input && Math.max(input - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0), 0),
        outputTokens: count("outputTokens"),
        cacheReadTokens,
        cacheWriteTokens,
      });
    }
    return turn;
  }
}
