import type { FileChange, ToolStatus } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { CallFacts } from "../../writer/agent-writer.ts";
import { asFields, asId, asList, asText, neededId, type Fields } from "../../writer/fields.ts";
import type { TurnCall } from "../../writer/named-turns.ts";
import { attachmentOf, changesOf, textOf, unfenced } from "./content.ts";
import type { Session } from "./session.ts";
import type { Terminal } from "./terminals.ts";

/** What the patches of a call have said so far, where the next one builds on it. */
export type CallNotes = {
  readonly session: Session;
  status: ToolStatus;
  hasInput?: boolean;
  text: string;
  /** The last piece of that text. */
  lastText: string;
  rawOutput?: unknown;
  terminal?: Terminal;
  changes: readonly FileChange[];
  files: number;
};

export type Call = TurnCall<CallNotes>;

type Facts = { -readonly [Key in Exclude<keyof CallFacts, "status">]?: CallFacts[Key] };

const STATUSES: Record<string, ToolStatus> = {
  pending: "pending",
  paused: "pending",
  in_progress: "running",
  completed: "succeeded",
  failed: "failed",
  cancelled: "cancelled",
};

const KINDS = ["read", "edit", "delete", "move", "search", "execute", "think", "fetch"] as const;

export function isOpen(status: ToolStatus): status is "pending" | "running" {
  return status === "pending" || status === "running";
}

function startCall(session: Session, wireId: string, stated: ToolStatus = "pending"): Call {
  const { root } = session;
  const { turn, parentId } = session.place(true);
  const isTaken = (root.call(wireId)?.session ?? session) !== session;
  const id = isTaken ? `${session.id}/${wireId}` : wireId;
  const status = isOpen(stated) ? stated : "running";
  const notes = { session, status, text: "", lastText: "", changes: [], files: 0 };

  if (!session.current?.hasId) session.current = undefined;
  return root.turns.openCall(turn, { id, name: "", parentId, status }, notes, root.keyOf(id));
}

/** Adds what one piece of content holds, and returns its text. */
function readContent(session: Session, call: Call, part: Fields, facts: Facts): string {
  const { type, content } = part;
  const file = attachmentOf(content);

  if (type === "diff") {
    facts.changes = call.changes = [...call.changes, ...changesOf(part)];
  } else if (type === "terminal") {
    session.terminal(part["terminalId"]).showIn(call);
  } else if (type === "session") {
    const child = session.wire.sessions.get(asId(part["sessionId"]) ?? "");
    if (child?.parent === session && child.row?.turn !== call.turn) {
      child.row = { callId: call.id, turn: call.turn, isOwn: false };
      facts.kind = "agent";
    }
  } else if (file) {
    const embedded = asText(asFields(asFields(content)["resource"])["text"]);
    if (embedded !== undefined) return embedded;
    const id = `${call.id}:file-${call.files++}`;
    call.turn.put({ type: "file", id, parentId: call.parentId, ...file });
  } else {
    session.check(type === "content" ? content : part);
  }
  return unfenced(textOf(content));
}

function factsOf(call: Call, patch: Fields, nullClears: boolean): Facts {
  const { name, title, kind, rawInput, locations } = patch;
  const cleared = (value: unknown) => (nullClears && value === null ? "" : asText(value));
  const facts: Facts = { name: cleared(name), title: cleared(title) };
  if (cleared(kind) !== undefined) facts.kind = KINDS.find((each) => each === kind) ?? "other";

  if (rawInput !== undefined && (rawInput !== null || nullClears)) {
    call.hasInput = true;
    facts.input = rawInput;
  } else if (!call.hasInput) {
    // Without arguments, the files that it touches are all there is to name.
    const paths = asList(locations).flatMap((each) => asText(asFields(each)["path"]) ?? []);
    if (paths.length > 0) facts.input = { path: paths.length === 1 ? paths[0] : paths };
  }
  return facts;
}

function outputOf({ terminal, text, rawOutput }: Call): unknown {
  return terminal?.text || text || rawOutput;
}

/** Version 1 has no place for an agent's own terminals, so agents use the `_meta` of a call. */
function readTerminalMeta(session: Session, call: Call, meta: Fields): void {
  const output = asFields(meta["terminal_output"] ?? meta["terminal_output_delta"]);
  const exit = asFields(meta["terminal_exit"]);
  const id = asId(output["terminal_id"] ?? exit["terminal_id"]);
  if (id === undefined) return;

  session.terminal(id).showIn(call);
  session.terminal(id).write({ delta: asText(output["data"]), exitCode: exit["exit_code"] });
}

/** Reads a `tool_call`, a `tool_call_update`, or the patch inside a permission request. */
export function readCall(session: Session, patch: Fields): Call | undefined {
  const { writer, isV2, isTwoWay } = session.wire;
  const { sessionUpdate, content, rawOutput } = patch;
  const wireId = neededId(writer, patch, "toolCallId", "a tool call");
  if (wireId === undefined) return undefined;

  const known = session.call(wireId);
  const stated = lookUp(STATUSES, asText(patch["status"]) ?? "");
  const isNew =
    !known ||
    (sessionUpdate === "tool_call" && (!isOpen(known.status) || known.turn !== session.root.turn));
  const call = isNew ? startCall(session, wireId, stated) : known;
  const { id, turn, status: before } = call;

  const status = (call.status = stated && (isOpen(before) || !isOpen(stated)) ? stated : before);
  const facts = factsOf(call, patch, isV2);
  if (patch["_meta"]) readTerminalMeta(session, call, asFields(patch["_meta"]));

  if (Array.isArray(content) || (isV2 && content === null)) {
    // A finished edit often replaces its diff with a message, and the diff is still what it did.
    const earlier = call.changes;
    Object.assign(call, { changes: [], files: 0 });
    const texts = asList(content).map((part) => readContent(session, call, asFields(part), facts));
    const text = texts.filter(Boolean).join("\n");
    if (!facts.changes && status === "succeeded") call.changes = earlier;
    else if (!facts.changes && earlier.length > 0) facts.changes = [];

    // Before a call runs, its content describes it.
    const describes = status === "pending" || isNew || !sessionUpdate;
    if (describes && isOpen(status)) facts.rationale = text || undefined;
    else if (text !== call.text) {
      call.text = call.lastText = text;
      facts.output = outputOf(call) ?? "";
    }
  }
  if (rawOutput !== undefined && (rawOutput !== null || isV2)) {
    call.rawOutput = rawOutput ?? undefined;
    facts.output = outputOf(call) ?? "";
  }

  if (isOpen(status) || status === before) {
    turn.updateCall(id, {
      status: isOpen(status) && status !== before ? status : undefined,
      ...facts,
    });
    return call;
  }

  // Agents report a refusal as a failure, so a log without the answer does not show an approval.
  const request = turn.requests.forCall(id);
  if (request && status === "failed" && before === "pending" && !isTwoWay)
    turn.endRequest(request.requestId, { status: "expired" });

  const output = outputOf(call);
  const error = status === "failed" ? call.text || asText(call.rawOutput) : undefined;
  turn.endCall(id, { ...facts, status, error, output: error === output ? undefined : output });
  return call;
}

export function readCallChunk(session: Session, { toolCallId, content }: Fields): void {
  const call = session.call(asId(toolCallId) ?? "") ?? readCall(session, { toolCallId });
  if (!call) return;

  const facts: Facts = {};
  const text = readContent(session, call, asFields(content), facts);
  if (Object.keys(facts).length > 0) call.turn.updateCall(call.id, facts);
  if (text === "") return;

  const delta = call.lastText === "" || call.lastText.endsWith("\n") ? text : `\n${text}`;
  call.text += delta;
  call.lastText = text;
  if (!call.terminal?.text) call.turn.callOutput(call.id, delta);
}
