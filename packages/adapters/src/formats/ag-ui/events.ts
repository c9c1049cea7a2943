import { asId, asList, asText, neededId, type Fields } from "../../writer/fields.ts";
import { readResult } from "./calls.ts";
import { applyPatch } from "./json-patch.ts";
import { Merge } from "./merge.ts";
import { prune, snapshotAuthority } from "./prune.ts";
import type { Runs } from "./runs.ts";
import type { StreamKind, Streams } from "./streams.ts";
import { agentOf, type Thread } from "./thread.ts";

export type Context = {
  readonly thread: Thread;
  readonly runs: Runs;
  readonly streams: Streams;
  customEvents: number;
};

type Handler = (context: Context, event: Fields) => void;

const ignore: Handler = () => {};

function streamed(name: string, kind: StreamKind, content = "CONTENT"): Record<string, Handler> {
  return {
    [`${name}_START`]: ({ streams }, event) => void streams.start(kind, event),
    [`${name}_${content}`]: ({ streams }, event) => streams.extend(kind, event),
    [`${name}_CHUNK`]: ({ streams }, event) => streams.extend(kind, event, true),
    [`${name}_END`]: ({ streams }, event) => streams.end(kind, event),
  };
}

/** Every event of AG-UI 1.0, and the retired ones for thinking. */
export const EVENTS: Record<string, Handler> = {
  RUN_STARTED: ({ runs }, event) => runs.start(event),
  RUN_FINISHED: ({ runs }, event) => runs.finish(event),
  RUN_ERROR: ({ runs }, event) => runs.fail(event),

  ...streamed("TEXT_MESSAGE", "text"),
  ...streamed("REASONING_MESSAGE", "reasoning"),
  ...streamed("THINKING_TEXT_MESSAGE", "reasoning"),
  ...streamed("TOOL_CALL", "call", "ARGS"),

  REASONING_START: ({ streams }, event) => streams.startSpan(event),
  REASONING_ENCRYPTED_VALUE: ({ streams }, event) => streams.encrypt(event),
  REASONING_END: ({ streams }, event) => streams.endSpan(agentOf(event)),
  THINKING_START: ignore,
  THINKING_END: ignore,

  TOOL_CALL_RESULT({ thread, streams }, event) {
    const id = neededId(thread.writer, event, "toolCallId");
    if (id === undefined) return;
    streams.endChunks(agentOf(event));
    readResult(thread, id, event["content"]);
  },

  MESSAGES_SNAPSHOT({ thread, streams }, event) {
    const { messages } = event;
    if (!Array.isArray(messages)) return thread.writer.skip(`a snapshot's "messages" is no list`);

    streams.endChunks(undefined);
    const merge = new Merge(thread, messages);
    prune(thread, merge.list, snapshotAuthority(event, merge.list));
    merge.duringRun();
  },

  ACTIVITY_SNAPSHOT({ thread }, event) {
    const id = neededId(thread.writer, event, "messageId");
    if (id === undefined) return;
    if (event["replace"] === false && thread.activity(id)) return;
    thread.showActivity(id, event, () => thread.working(id));
  },
  ACTIVITY_DELTA({ thread }, event) {
    const { writer } = thread;
    const id = asId(event["messageId"]) ?? "";
    const activity = thread.activity(id);
    if (!activity) return writer.skip("it patches an activity that is unknown");

    try {
      const activityType = asText(event["activityType"]) ?? activity.item.name;
      const content = applyPatch(activity.item.data, asList(event["patch"]));
      thread.showActivity(id, { activityType, content }, () => activity.turn);
    } catch (error) {
      writer.skip(`its patch fails, since ${error instanceof Error ? error.message : "it is bad"}`);
    }
  },

  SUBAGENT_STARTED({ thread }, event) {
    const id = neededId(thread.writer, event, "subagentRunId");
    if (id === undefined) return;

    const turn = thread.working(id);
    const name = asText(event["name"]) ?? id;
    const call = thread.turns.calls.get(asId(event["parentToolCallId"]) ?? "");
    const known = thread.subagents.get(id);

    if (call?.turn === turn) {
      thread.subagents.set(id, { name, parentId: call.id });
      turn.send({ type: "tool-update", callId: call.id, kind: "agent", title: name });
    } else if (known) {
      known.name = name;
    } else {
      // No call started it and none is invented: its work stands where its parent's does.
      const parentId = thread.parentOf(asId(event["parentSubagentRunId"]));
      const details = asText(event["description"]);
      thread.subagents.set(id, { name, parentId });
      turn.notice("info", name, { id: `subagent:${id}`, kind: "subagent", details, parentId });
    }
  },
  SUBAGENT_FINISHED: ({ streams }, event) => streams.endChunks(agentOf(event)),
  SUBAGENT_ERROR({ thread, streams }, event) {
    const id = agentOf(event) ?? "";
    const { name, parentId } = thread.subagents.get(id) ?? {};
    const text = [name, asText(event["message"])].filter(Boolean).join(": ");
    streams.endChunks(id);
    thread.working(id).notice("error", text, { id: `subagent-error:${id}`, parentId });
  },

  CUSTOM(context, event) {
    const { thread } = context;
    const name = asText(event["name"]) ?? "custom";
    const id = `custom:${context.runs.id}:${++context.customEvents}`;
    const parentId = thread.parentOf(agentOf(event));
    thread.current(id).put({ type: "custom", id, name, data: event["value"], parentId });
  },

  // The app's state, the names of a graph's nodes and a provider's own events are not activity.
  STATE_SNAPSHOT: ignore,
  STATE_DELTA: ignore,
  STEP_STARTED: ignore,
  STEP_FINISHED: ignore,
  RAW: ignore,
};
