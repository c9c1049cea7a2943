import type { FileChange, ToolKind, ToolStatus } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { attachmentOf, changesOf, checkBlock, textOf, unfenced } from "./content.ts";
import type { Root, Session, SessionTurn } from "./session.ts";

export type Call = {
  readonly id: string;
  readonly turn: SessionTurn;
  readonly parentId: string | undefined;
  status: ToolStatus;
  /** The permission request that is open for it. */
  requestId?: string;
  hasInput?: boolean;
  /** The last piece of the content that is its output. */
  lastText: string;
  text: string;
  rawOutput?: unknown;
  terminal?: Terminal;
  changes: readonly FileChange[];
  files: number;
};

export type Terminal = {
  text: string;
  exitCode?: number;
  /** A character may be split between two chunks. */
  decoder?: TextDecoder;
  readonly calls: Set<Call>;
};

/** Finds the session that a call's content refers to. */
export type FindSession = (id: string) => Session | undefined;

type Facts = {
  name?: string;
  title?: string;
  kind?: ToolKind;
  rationale?: string;
  input?: unknown;
  output?: unknown;
  exitCode?: number;
  changes?: readonly FileChange[];
};

const STATUSES: Record<string, ToolStatus> = {
  pending: "pending",
  paused: "pending",
  in_progress: "running",
  completed: "succeeded",
  failed: "failed",
  cancelled: "cancelled",
};

const KINDS = ["read", "edit", "delete", "move", "search", "execute", "think", "fetch"] as const;

function isOpen(status: ToolStatus): status is "pending" | "running" {
  return status === "pending" || status === "running";
}

function create(session: Session, wireId: string): Call {
  const { root, current } = session;
  const { turn, parentId } = session.place(true);
  const isTaken = (root.callOwners.get(wireId) ?? session) !== session;
  const id = isTaken ? `${session.id}/${wireId}` : wireId;
  const content = { text: "", lastText: "", changes: [], files: 0 };
  const call: Call = { id, turn, parentId, status: "pending", ...content };

  root.callOwners.set(id, session);
  session.calls.set(wireId, call);
  turn.openCalls.add(call);
  if (!current?.hasId) session.current = undefined;
  return call;
}

export function terminalOf(session: Session, id: string): Terminal {
  const terminal = session.terminals.get(id) ?? { text: "", calls: new Set() };
  session.terminals.set(id, terminal);
  return terminal;
}

/** Adds what one piece of content holds, and returns its text. */
function readContent(session: Session, call: Call, part: Fields, facts: Facts, find: FindSession) {
  const { type, content } = part;
  const file = attachmentOf(content);

  if (type === "diff") {
    facts.changes = call.changes = [...call.changes, ...changesOf(part)];
  } else if (type === "terminal") {
    call.terminal = terminalOf(session, asId(part["terminalId"]) ?? "");
    call.terminal.calls.add(call);
    facts.output = call.terminal.text || undefined;
    facts.exitCode = call.terminal.exitCode;
  } else if (type === "session") {
    const child = find(asId(part["sessionId"]) ?? "");
    if (child?.parent === session && child.row?.turn !== call.turn) {
      child.row = { callId: call.id, turn: call.turn, isOwn: false };
      facts.kind = "agent";
    }
  } else if (file) {
    const embedded = asText(asFields(asFields(content)["resource"])["text"]);
    if (embedded !== undefined) return embedded;

    const id = `${call.id}:file-${call.files++}`;
    const item = { type: "file", id, parentId: call.parentId, ...file } as const;
    session.root.emit(call.turn, { type: "upsert", item });
  } else {
    checkBlock(session, type === "content" ? content : part);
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
  if (terminal?.text) return terminal.text;
  return text === "" ? rawOutput : text;
}

/** Reads a `tool_call`, a `tool_call_update`, or the patch inside a permission request. */
export function readCall(session: Session, patch: Fields, find: FindSession): Call | undefined {
  const { root } = session;
  const wireId = asId(patch["toolCallId"]);
  if (wireId === undefined) {
    root.link.skip("tool call", 'it has no "toolCallId"');
    return undefined;
  }

  const known = session.calls.get(wireId);
  const isAgain =
    known &&
    patch["sessionUpdate"] === "tool_call" &&
    (!isOpen(known.status) || known.turn !== root.turn);
  const call = known && !isAgain ? known : create(session, wireId);
  const { id: callId, turn, parentId, status: before } = call;
  const isNew = call !== known;

  const stated = lookUp(STATUSES, asText(patch["status"]) ?? "");
  const status = stated && (isOpen(before) || !isOpen(stated)) ? stated : before;
  const facts = factsOf(call, patch, root.link.isV2);
  call.status = status;

  if (isNew) {
    const start = { callId, parentId, name: facts.name ?? "" };
    root.emit(turn, { type: "tool-start", ...start, status: isOpen(status) ? status : "running" });
  }

  const { content, rawOutput } = patch;
  const isCleared = (value: unknown) => value === null && root.link.isV2;
  if (Array.isArray(content) || isCleared(content)) {
    // A finished edit often replaces its diff with a message, and the diff is still what it did.
    const earlier = call.changes;
    Object.assign(call, { changes: [], files: 0 });
    const texts = asList(content).map((part) =>
      readContent(session, call, asFields(part), facts, find),
    );
    const text = texts.filter(Boolean).join("\n");
    if (!facts.changes && status === "succeeded") call.changes = earlier;
    else if (!facts.changes && earlier.length > 0) facts.changes = [];

    // Before a call runs, its content describes it.
    const describes =
      status === "pending" || (isNew && status === "running") || !patch["sessionUpdate"];
    if (describes && isOpen(status)) facts.rationale = text || undefined;
    else if (text !== call.text) {
      call.text = call.lastText = text;
      facts.output = outputOf(call) ?? "";
    }
  }
  if (rawOutput !== undefined && (rawOutput !== null || isCleared(rawOutput))) {
    call.rawOutput = rawOutput ?? undefined;
    facts.output = outputOf(call) ?? "";
  }

  if (isOpen(status) || status === before) {
    const changed = isOpen(status) && status !== before ? status : undefined;
    root.emit(turn, { type: "tool-update", callId, status: changed, ...facts });
  } else {
    const output = outputOf(call);
    const error = status === "failed" ? call.text || asText(call.rawOutput) : undefined;
    turn.openCalls.delete(call);

    // Agents report a refusal as a failure, so a log without the answer does not show an approval.
    const { requestId } = call;
    if (requestId && status === "failed" && before === "pending" && !root.link.isTwoWay)
      root.emit(turn, { type: "approval-end", requestId, status: "expired" });

    if (error !== undefined && error === output) delete facts.output;
    else facts.output = output;
    root.emit(turn, { type: "tool-end", callId, status, error, ...facts });
  }
  failByExitCode(root, call);
  return call;
}

/** To many agents a command that ran has completed, whatever its exit code. That may also come late. */
export function failByExitCode(root: Root, call: Call): void {
  const exitCode = call.terminal?.exitCode;
  if (call.status !== "succeeded" || !exitCode) return;

  call.status = "failed";
  root.emit(call.turn, { type: "tool-end", callId: call.id, status: "failed", exitCode });
}

export function readCallChunk(session: Session, update: Fields, find: FindSession): void {
  const wireId = asId(update["toolCallId"]);
  const call = session.calls.get(wireId ?? "") ?? readCall(session, { toolCallId: wireId }, find);
  if (!call) return;

  const facts: Facts = {};
  const text = readContent(session, call, asFields(update["content"]), facts, find);
  if (Object.keys(facts).length > 0)
    session.root.emit(call.turn, { type: "tool-update", callId: call.id, ...facts });
  if (text === "") return;

  const delta = call.lastText === "" || call.lastText.endsWith("\n") ? text : `\n${text}`;
  call.text += delta;
  call.lastText = text;
  if (!call.terminal?.text)
    session.root.emit(call.turn, { type: "tool-output-delta", callId: call.id, delta });
}
