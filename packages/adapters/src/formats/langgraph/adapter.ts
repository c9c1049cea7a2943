import type { ApprovalAnswer } from "@stepfold/core";
import { isRecord, jsonText, lookUp, notWaitingError } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { asFields, asId, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import { hasContent, UnreadRecords } from "../../writer/unread-records.ts";
import { checkChoice, responsesOf, resumeCommand, type LangGraphCommand } from "./commands.ts";
import { openEnvelope, type Envelope } from "./envelope.ts";
import { asReviewed, isReviewNode, readMessage } from "./message.ts";
import { ProtocolMessages } from "./protocol-messages.ts";
import { isAtEnd, StateReader } from "./state.ts";
import { failureOf, runEnding } from "./endings.ts";
import { ROOT, Thread } from "./thread.ts";

/** What `createLangGraphAdapter` takes. */
export type LangGraphOptions = AdapterOptions & {
  /** The key of the graph's state that holds its messages. Default: `"messages"`. */
  readonly messagesKey?: string;
};

/** An adapter that also knows how to answer the interrupts that it has read. */
export type LangGraphAdapter = Adapter & {
  /**
   * The command that takes an answer to the graph. Undefined while others of its batch are still to
   * come, or where a cancellation leaves nothing to send. It throws if the graph cannot take it.
   */
  commandFor(answer: ApprovalAnswer): LangGraphCommand | undefined;
};

type Namespace = readonly string[];

/** The two families of tool event say the same things. */
const TOOL_EVENTS: Record<string, "start" | "output" | "end" | "error"> = {
  on_tool_start: "start",
  on_tool_event: "output",
  on_tool_end: "end",
  on_tool_error: "error",
  "tool-started": "start",
  "tool-output-delta": "output",
  "tool-finished": "end",
  "tool-error": "error",
};

function isMessageLike(record: unknown): boolean {
  const { type, role } = asFields(record);
  return typeof (type ?? role) === "string" && hasContent(record);
}

function pathOf(metadata: Fields, namespace: Namespace): Namespace {
  return asId(metadata["langgraph_checkpoint_ns"])?.split("|") ?? namespace;
}

/**
 * Reads LangGraph: every stream mode, with or without subgraphs, the event protocol, and saved
 * threads, states and messages.
 */
export function createLangGraphAdapter(options: LangGraphOptions = {}): LangGraphAdapter {
  return createAdapter(options, false);
}

/** A live stream ends when its run does. The end of a recording says nothing about the run. */
export function createAdapter(options: LangGraphOptions, isRecording: boolean): LangGraphAdapter {
  const { onDiagnostic, messagesKey = "messages" } = options;
  const thread = new Thread();
  const { out, calls } = thread;
  const state = new StateReader(thread, messagesKey);
  const protocol = new ProtocolMessages(thread);
  const answers = new WeakMap<object, ApprovalAnswer>();
  const unread = new UnreadRecords();
  let customs = 0;

  function readChunk(value: unknown, metadata: Fields, namespace: Namespace): void {
    const message = readMessage(value);
    if (!message) return skip('a "messages" event holds no message');

    // The path ends with the node itself, and a tool's result is not inside its own call.
    const path = pathOf(metadata, namespace);
    const { role, id = path.join("|") || "chunks", fields } = message;
    if (role !== "ai") {
      const whole = isReviewNode(metadata["langgraph_node"]) ? asReviewed(message) : message;
      return thread.addWhole(whole, state.placeOf(path.slice(0, -1)));
    }

    const subagent = path.findLast((segment) => segment.startsWith("tools:"));
    calls.bind(subagent, asId(metadata["lc_subagent_tool_call_id"]));

    const ai = thread.addChunk(id, fields, state.placeOf(path), asId(metadata["ls_model_name"]));

    // A model that does not stream, or a node, sends its message whole.
    if ("tool_calls" in fields && !("tool_call_chunks" in fields)) ai?.finish();
  }

  function readTool(data: Fields, namespace: Namespace, isOwnNamespace = false): void {
    const phase = lookUp(TOOL_EVENTS, asText(data["event"]) ?? "");
    const result = readMessage(data["output"])?.fields;
    const callId = asId(data["toolCallId"] ?? data["tool_call_id"] ?? result?.["tool_call_id"]);
    if (callId === undefined) return;

    const place = state.placeOf(isOwnNamespace ? namespace.slice(0, -1) : namespace);
    const { input, output, delta } = data;

    if (phase === "start") {
      const name = asText(data["tool_name"] ?? data["name"]) ?? "";
      const call = calls.get(callId) ?? calls.start(callId, name, place.parentId, true);
      call.hasStarted = true;
      if (isOwnNamespace) calls.bind(namespace.at(-1), callId);
      calls.update(
        call,
        typeof input === "string" ? parsedOrText(input) : (input ?? call.input),
        "running",
      );
    } else if (phase === "output" && calls.open.has(callId)) {
      if (typeof delta === "string") out.add({ type: "tool-output-delta", callId, delta });
      else out.add({ type: "tool-update", callId, output: data["data"] });
    } else if (phase === "end" && asFields(output)["lg_name"] !== "Command") {
      thread.addResult(callId, result ?? { content: output }, place);
    } else if (phase === "error") {
      const error = data["error"] ?? data;
      const content = failureOf(error).message ?? jsonText(error);
      thread.addResult(callId, { status: "error", content }, place);
    }
  }

  /** The callbacks of `streamEvents`. */
  function readCallback({ event, name, data, metadata, run_id: runId }: Fields): void {
    const { chunk, output } = asFields(data);
    const path = pathOf(asFields(metadata), []);

    if (event === "on_chat_model_stream") {
      const fields = readMessage(chunk)?.fields ?? {};
      thread.addChunk(asId(fields["id"] ?? runId) ?? "chunks", fields, state.placeOf(path));
    } else if (event === "on_chat_model_end" || event === "on_tool_end") {
      const message = readMessage(output);
      const place = state.placeOf(event === "on_tool_end" ? path.slice(0, -1) : path);
      if (message) thread.addWhole(message, place);
    } else if (event === "on_chain_start" && path.length === 1) {
      // A node's input is the state. What starts inside the node has the same path.
      const isNode = name !== "__start__" && name === asFields(metadata)["langgraph_node"];
      if (isNode) state.readUpdate(asFields(data)["input"], []);
    } else if (event === "on_chain_stream" && path.length === 0) {
      read(openEnvelope(chunk, messagesKey));
    } else if (event === "on_chain_end" && path.length === 0) {
      thread.isAtEnd = true;
    }
  }

  function readLifecycle({ event, error, cause }: Fields, namespace: Namespace): void {
    if (namespace.length > 0) calls.bind(namespace.at(-1), asId(asFields(cause)["tool_call_id"]));
    else if (event === "failed") thread.end(failureOf(error));
    else if (event === "completed") thread.end({ reason: "completed" });
    else if (event === "interrupted") thread.end("paused");
  }

  function readUpdates(data: Fields, namespace: Namespace): void {
    for (const [node, update] of Object.entries(data)) {
      if (node === "__interrupt__") state.readInterrupts(update, state.placeOf(namespace));
      else state.readUpdate(update, namespace, node);
    }
  }

  function readCheckpoint(checkpoint: Fields, namespace: Namespace): void {
    const isPast = asList(checkpoint["next"]).includes("__start__");
    state.readValues(asFields(checkpoint["values"]), namespace, isPast);
    if (namespace.length === 0) thread.isAtEnd = isAtEnd(checkpoint);
  }

  function readCustom(data: unknown, { namespace, isProtocol }: Envelope): void {
    const fields = asFields(data);
    const name = asId(fields["name"] ?? fields["type"]) ?? "custom";
    const id = `custom-${asId(fields["id"]) ?? ++customs}`;
    const { parentId } = state.placeOf(namespace);
    const payload = isProtocol ? (fields["payload"] ?? data) : data;
    out.add({ type: "upsert", item: { type: "custom", id, parentId, name, data: payload } });
  }

  function read(envelope: Envelope | undefined): void {
    if (!envelope) return;
    const { mode, namespace, data, isProtocol } = envelope;
    const fields = asFields(data);

    switch (mode) {
      case "values":
        return state.readValues(fields, namespace);
      case "checkpoints":
        return readCheckpoint(fields, namespace);
      case "saved":
        return state.readSaved(fields);
      case "updates":
        if (!isProtocol) return readUpdates(fields, namespace);
        return readUpdates({ [asText(fields["node"]) ?? ""]: fields["values"] }, namespace);
      case "messages":
      case "messages-tuple":
        if (isRecord(data)) return protocol.read(data, namespace, () => state.placeOf(namespace));
        return readChunk(asList(data)[0], asFields(asList(data)[1]), namespace);
      case "messages/partial":
        return state.readPartial(asList(data), namespace);
      case "messages/complete":
      case "list":
      case "message":
        return state.readUpdate({ [messagesKey]: data }, namespace);
      case "tools":
        return readTool(fields, namespace, isProtocol);
      case "tasks":
        return state.readTask(fields, namespace);
      case "debug":
        if (fields["type"] !== "checkpoint")
          return state.readTask(asFields(fields["payload"]), namespace);
        return readCheckpoint(asFields(fields["payload"]), namespace);
      case "events":
        return readCallback(fields);
      case "lifecycle":
        return readLifecycle(fields, namespace);
      case "input.requested":
      case "interrupt":
      case "interrupts":
        return state.readInterrupts([data].flat(), ROOT);
      case "custom":
        return readCustom(data, envelope);
      case "error":
        return thread.end(failureOf(data));
      case "end":
        return thread.end(runEnding(fields["status"]));
    }
  }

  function skip(fault: string): void {
    onDiagnostic?.({ code: "bad-record", message: `Skipped a record: ${fault}.` });
  }

  return {
    push(record) {
      const envelope = openEnvelope(record, messagesKey);

      // Any object may be the update of a node that wrote no messages.
      if (!envelope && !isRecord(record) && !isRecord(asList(record)[1]))
        skip("it is in no stream mode that LangGraph has");
      else if (!envelope && isMessageLike(record))
        unread.add(asFields(record)["type"] ?? asFields(record)["role"]);
      out.at = envelope?.at;
      thread.noteRun();
      read(envelope);
      return thread.take();
    },
    commandFor(answer) {
      const { requests } = thread;
      const request = requests.get(answer.requestId);
      if (!request) throw notWaitingError();
      thread.isCancelled = false;
      if (answer.decision === "cancel") {
        const command = thread.cancelCommand(messagesKey);
        thread.isCancelled = true;
        if (!command) thread.end();
        return command;
      }

      checkChoice(request, answer);
      answers.set(request, answer);
      const responses = responsesOf(requests.interrupts, (id) =>
        answers.get(requests.get(id) ?? {}),
      );
      return responses && resumeCommand(responses);
    },
    end() {
      out.at = undefined;
      thread.end(isRecording ? undefined : "closed");

      for (const kind of state.unread.values()) unread.add(kind);
      state.unread.clear();
      const diagnostic = unread.take();
      if (diagnostic) onDiagnostic?.(diagnostic);
      return thread.take();
    },
  };
}
