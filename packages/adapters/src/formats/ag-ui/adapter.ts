import { isRecord, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { asList, asTime, type Fields } from "../../writer/fields.ts";
import { NamedTurns, type TimelineOptions } from "../../writer/named-turns.ts";
import { INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import type { CallNotes } from "./calls.ts";
import { detect } from "./detect.ts";
import { EVENTS, type Context } from "./events.ts";
import { Merge } from "./merge.ts";
import { readNote } from "./notes.ts";
import { Runs } from "./runs.ts";
import { Streams } from "./streams.ts";
import { Thread } from "./thread.ts";

function read(writer: Writer, options: TimelineOptions) {
  const turns = new NamedTurns<CallNotes>(writer, options.timeline);
  const thread = new Thread(writer, turns);
  const streams = new Streams(thread);
  const runs = new Runs(thread, streams);
  const context: Context = { thread, runs, streams, customEvents: 0 };

  /** The open turn came from a list that ends in an answer. Events would have said that it finished. */
  let mayBeWhole = false;
  /** The requests that a note in the history has told of. */
  const noted = new Set<string>();

  function readEvent(type: string, event: Fields): void {
    const handle = lookUp(EVENTS, type);
    if (!handle) return writer.unread(type);

    writer.at = asTime(event["timestamp"]);
    if (type === "MESSAGES_SNAPSHOT") noteLast(asList(event["messages"]));
    else mayBeWhole = false;
    handle(context, event);
  }

  function noteLast(messages: readonly unknown[]): void {
    const last = messages.findLast((each) => isRecord(each) && each["role"] !== "activity");
    if (isRecord(last)) mayBeWhole = !runs.isRunning && last["role"] === "assistant";
  }

  function readMessages(messages: readonly unknown[]): void {
    noteLast(messages);
    new Merge(thread, messages, runs.isRunning ? undefined : onMerged).all();
  }

  /** `isLast` is false where the turn was retried, and so went on after the ending that was noted. */
  function onMerged(message: Fields, isLast: boolean): void {
    const turn = turns.latest;
    const ending = turn && !turn.ending ? readNote(message, turn, noted) : undefined;
    if (ending && isLast) runs.stop(ending);
  }

  function readInput(input: Fields, isWhole: boolean): void {
    mayBeWhole = false;
    runs.readInput(input, isWhole);
  }

  return {
    push(record: unknown) {
      const fields = isRecord(record) ? record : { messages: record };
      const { type, messages } = fields;

      if (typeof type === "string") readEvent(type, fields);
      else if ("role" in fields) readMessages([fields]);
      else if ("resume" in fields || ("runId" in fields && messages)) readInput(fields, false);
      else if (Array.isArray(messages)) readMessages(messages);
      else writer.skip("it is neither an event nor a message");
    },
    end() {
      if (!turns.latest || turns.latest.ending) return;
      runs.stop(mayBeWhole && turns.latest.calls.open().length === 0 ? UNKNOWN : INTERRUPTED);
    },

    // What a live connection needs besides.
    turns,
    meanings: runs.meanings,
    request(input: Fields) {
      readInput(input, true);
      return writer.take();
    },
    stop(ending: Ending) {
      runs.stop(ending);
      return writer.take();
    },
  };
}

export const agUiFormat = defineFormat({ name: "ag-ui", detect, read });

/** Reads AG-UI events, run inputs, messages and saved threads. For a live agent, see `connectAgUi`. */
export function createAgUiAdapter(options?: AdapterOptions): Adapter {
  return agUiFormat.createAdapter({ ...options, timeline: "unseen" });
}
