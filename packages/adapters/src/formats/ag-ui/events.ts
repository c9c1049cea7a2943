import { asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { answerCall } from "./calls.ts";
import { applyPatch } from "./json-patch.ts";
import { listMessages, Merge } from "./merge.ts";
import { addMessage, keyOf, showActivity } from "./messages.ts";
import { prune, snapshotAuthority } from "./prune.ts";
import type { Runs } from "./runs.ts";
import type { StreamKind, Streams } from "./streams.ts";
import { agentOf, type Thread } from "./thread.ts";

export type Context = {
  readonly thread: Thread;
  readonly runs: Runs;
  readonly streams: Streams;
  /** The names of the subagents, by id. */
  readonly subagents: Map<string, string>;
  customEvents: number;
};

type Handler = (context: Context, event: Fields) => void;

const ignore: Handler = () => {};

const start =
  (kind: StreamKind): Handler =>
  ({ streams }, event) =>
    void streams.start(kind, event);
const extend =
  (kind: StreamKind): Handler =>
  ({ streams }, event) =>
    streams.extend(kind, event);
const chunk =
  (kind: StreamKind): Handler =>
  ({ streams }, event) =>
    streams.extend(kind, event, true);
const end =
  (kind: StreamKind): Handler =>
  ({ streams }, event) =>
    streams.end(kind, event);

/** Every event of AG-UI 1.0, and the retired ones for thinking. */
export const EVENTS: Record<string, Handler> = {
  RUN_STARTED({ streams, runs }, event) {
    streams.endAll(false);
    runs.start(event);
  },
  RUN_FINISHED({ streams, runs }, event) {
    streams.endAll(true);
    runs.finish(event);
  },
  RUN_ERROR({ streams, runs }, event) {
    streams.endAll(false);
    runs.fail(event);
  },

  TEXT_MESSAGE_START: start("text"),
  TEXT_MESSAGE_CONTENT: extend("text"),
  TEXT_MESSAGE_CHUNK: chunk("text"),
  TEXT_MESSAGE_END: end("text"),

  REASONING_START: ({ streams }, event) => streams.startSpan(event),
  REASONING_MESSAGE_START: start("reasoning"),
  REASONING_MESSAGE_CONTENT: extend("reasoning"),
  REASONING_MESSAGE_CHUNK: chunk("reasoning"),
  REASONING_MESSAGE_END: end("reasoning"),
  REASONING_ENCRYPTED_VALUE: ({ streams }, event) => streams.encrypt(event),
  REASONING_END: ({ streams }, event) => streams.endSpan(event),

  THINKING_START: ignore,
  THINKING_TEXT_MESSAGE_START: start("reasoning"),
  THINKING_TEXT_MESSAGE_CONTENT: extend("reasoning"),
  THINKING_TEXT_MESSAGE_END: end("reasoning"),
  THINKING_END: ignore,

  TOOL_CALL_START: start("call"),
  TOOL_CALL_ARGS: extend("call"),
  TOOL_CALL_CHUNK: chunk("call"),
  TOOL_CALL_END: end("call"),
  TOOL_CALL_RESULT({ thread, streams }, event) {
    const id = asId(event["toolCallId"]);
    if (id === undefined) return thread.skip("TOOL_CALL_RESULT event", 'it has no "toolCallId"');
    streams.endChunks(agentOf(event));
    answerCall(thread, id, event["content"]);
  },

  MESSAGES_SNAPSHOT({ thread, streams }, event) {
    const { messages } = event;
    if (!Array.isArray(messages))
      return thread.skip("MESSAGES_SNAPSHOT event", 'its "messages" is not a list');

    streams.endChunks(undefined);
    const list = listMessages(thread, messages);
    prune(thread, list, snapshotAuthority(event, list));
    new Merge(thread, list).duringRun();
  },

  ACTIVITY_SNAPSHOT({ thread }, event) {
    const id = asId(event["messageId"]);
    if (id === undefined) return thread.skip("ACTIVITY_SNAPSHOT event", 'it has no "messageId"');

    const known = thread.messages.get(keyOf("activity", id));
    if (known && event["replace"] === false) return;
    const message = known ?? addMessage(thread, "activity", id, thread.working(id), agentOf(event));
    showActivity(thread, message, asText(event["activityType"]) ?? "activity", event["content"]);
  },
  ACTIVITY_DELTA({ thread }, event) {
    const message = thread.messages.get(keyOf("activity", asId(event["messageId"]) ?? ""));
    if (!message?.activity) return thread.skip("ACTIVITY_DELTA event", "its message is unknown");

    const { name, data } = message.activity;
    try {
      const patched = applyPatch(data, asList(event["patch"]));
      showActivity(thread, message, asText(event["activityType"]) ?? name, patched);
    } catch (error) {
      thread.skip("ACTIVITY_DELTA event", error instanceof Error ? error.message : "it is bad");
    }
  },

  SUBAGENT_STARTED({ thread, subagents }, event) {
    const id = agentOf(event);
    if (id === undefined) return thread.skip("SUBAGENT_STARTED event", 'it has no "subagentRunId"');

    const turn = thread.working(id);
    const name = asText(event["name"]) ?? id;
    const call = thread.calls.get(asId(event["parentToolCallId"]) ?? "");
    subagents.set(id, name);

    if (call?.turn === turn) {
      thread.parents.set(id, call.id);
      thread.emit(turn, { type: "tool-update", callId: call.id, kind: "agent", title: name });
    } else if (!thread.parents.has(id)) {
      // No call started it and none is invented: its work stands where its parent's does.
      const parentId = thread.parentOf(asId(event["parentSubagentRunId"]));
      const words = { text: name, details: asText(event["description"]) };
      thread.parents.set(id, parentId);
      thread.emit(turn, {
        type: "notice",
        id: `subagent:${id}`,
        level: "info",
        kind: "subagent",
        parentId,
        ...words,
      });
    }
  },
  SUBAGENT_FINISHED: ({ streams }, event) => streams.endChunks(agentOf(event)),
  SUBAGENT_ERROR({ thread, streams, subagents }, event) {
    const id = agentOf(event) ?? "";
    streams.endChunks(id);
    thread.emit(thread.working(id), {
      type: "notice",
      id: `subagent-error:${id}`,
      level: "error",
      text: [subagents.get(id), asText(event["message"])].filter(Boolean).join(": "),
      parentId: thread.parentOf(id),
    });
  },

  CUSTOM(context, event) {
    const { thread } = context;
    const name = asText(event["name"]) ?? "custom";
    const id = `custom:${context.runs.id}:${++context.customEvents}`;
    const parentId = thread.parentOf(agentOf(event));
    const item = { type: "custom", id, name, data: event["value"], parentId } as const;
    thread.emit(thread.turn ?? thread.open(id), { type: "upsert", item });
  },

  // The app's state, the names of a graph's nodes and a provider's own events are not activity.
  STATE_SNAPSHOT: ignore,
  STATE_DELTA: ignore,
  STEP_STARTED: ignore,
  STEP_FINISHED: ignore,
  RAW: ignore,
};
