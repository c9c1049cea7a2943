import type { ActivityEvent } from "@stepfold/core";
import { isRecord, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { asList, asText, asTime, type Fields } from "../../writer/fields.ts";
import type { Timeline } from "../../writer/turn-cursor.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { endingNoteOf } from "./ending-note.ts";
import { EVENTS, type Context } from "./events.ts";
import { listMessages, Merge } from "./merge.ts";
import { Runs } from "./runs.ts";
import { Streams } from "./streams.ts";
import { Thread } from "./thread.ts";

/** Reads AG-UI events, run inputs, messages and saved threads. For a live agent, see `connectAgUi`. */
export function createAgUiAdapter(options: AdapterOptions = {}): Adapter {
  const { push, end } = createTranslator(options);
  return { push, end };
}

export type Translator = ReturnType<typeof createTranslator>;

/** The adapter, with what a live connection needs besides. */
export function createTranslator(options: AdapterOptions, timeline?: Timeline) {
  const thread = new Thread(options, timeline);
  const runs = new Runs(thread);
  const streams = new Streams(thread, runs);
  const context: Context = { thread, runs, streams, subagents: new Map(), customEvents: 0 };
  const { cursor } = thread;

  /** Whether the open turn came from events, which would have said so had it finished. */
  let isStream = false;
  let endsWithAnswer = false;
  /** The requests that a note in the history has told of. */
  const noted = new Set<string>();

  function readEvent(type: string, event: Fields): void {
    const handle = lookUp(EVENTS, type);
    if (!handle) return thread.skip("event", `its type "${type.slice(0, 40)}" is unknown`);

    cursor.at = asTime(event["timestamp"]);
    isStream = type === "MESSAGES_SNAPSHOT" ? runs.isRunning : true;
    if (type === "MESSAGES_SNAPSHOT") noteLast(asList(event["messages"]));
    handle(context, event);
    cursor.at = undefined;
  }

  function noteLast(messages: readonly unknown[]): void {
    const last = messages.findLast((each) => isRecord(each) && each["role"] !== "activity");
    if (isRecord(last)) endsWithAnswer = last["role"] === "assistant";
  }

  function readMessages(messages: readonly unknown[]): void {
    isStream = runs.isRunning;
    noteLast(messages);
    new Merge(thread, listMessages(thread, messages), isStream ? undefined : readNote).all();
  }

  /** `isLast` is false where the turn was retried, and so went on after the ending that was noted. */
  function readNote(message: Fields, isLast: boolean): void {
    const { ending, requests } = endingNoteOf(message);
    if (thread.turn?.state !== "running") return;

    for (const { requestId, callId, status } of requests) {
      if (noted.has(requestId)) continue;
      noted.add(requestId);
      thread.emit(thread.turn, { type: "approval-request", requestId, callId });
      thread.emit(thread.turn, { type: "approval-end", requestId, status });
    }
    if (ending && isLast) runs.stop(ending.reason);
  }

  function push(record: unknown): ActivityEvent[] {
    const fields = isRecord(record) ? record : { messages: record };
    const type = asText(fields["type"]);
    const { messages } = fields;

    if (type !== undefined) readEvent(type, fields);
    else if ("role" in fields) readMessages([fields]);
    else if ("resume" in fields || ("runId" in fields && messages)) return request(fields, false);
    else if (Array.isArray(messages)) readMessages(messages);
    else thread.skip("record", "it is neither an event nor a message");
    return cursor.take();
  }

  function request(input: Fields, isWhole: boolean): ActivityEvent[] {
    isStream = true;
    runs.readInput(input, isWhole);
    return cursor.take();
  }

  function stop({ reason, message }: Ending): ActivityEvent[] {
    streams.endAll(false);
    runs.stop(reason, message);
    return cursor.take();
  }

  function end(): ActivityEvent[] {
    if (thread.turn?.state !== "running") return [];
    const isWhole = !isStream && endsWithAnswer && thread.unanswered.size === 0;
    return stop({ reason: isWhole ? "unknown" : "interrupted" });
  }

  return { push, end, request, stop, cursor, meanings: runs.meanings };
}
