import type { ApprovalAnswer } from "@stepfold/core";
import { isRecord, lookUp } from "@stepfold/core/internal";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { textOf } from "../anthropic/content.ts";
import { asFields, asId, asText, asTime, type Fields } from "../../writer/fields.ts";
import { leadingTag } from "../common/tagged-text.ts";
import { readAssistant, readStreamEvent } from "./assistant-lines.ts";
import { reportIn } from "./background.ts";
import { Permissions, type ClaudeCodeReply } from "./permissions.ts";
import { readResult } from "./result-line.ts";
import { Rewinds } from "./rewinds.ts";
import { Session, type Line } from "./session.ts";
import { readAttachment, readRateLimit, readSystem } from "./system-lines.ts";
import { readUser } from "./user-lines.ts";

/** An adapter that can also word the answers to Claude Code's permission requests. */
export type ClaudeCodeAdapter = Adapter & {
  /** The line that carries a card's answer to Claude Code. It throws for an unknown request. */
  reply(answer: ApprovalAnswer): ClaudeCodeReply;
};

/** Reads Claude Code's stream-json output, the Agent SDK's messages, and saved sessions. */
export function createClaudeCodeAdapter(options: AdapterOptions = {}): ClaudeCodeAdapter {
  const { onDiagnostic, onRewind } = options;
  const rewinds = new Rewinds();
  const session = new Session();
  const permissions = new Permissions();
  /** Each line that was read, by its uuid, with the call whose subagent wrote it. */
  const seen = new Map<unknown, string | undefined>();

  const readers: Record<string, (session: Session, line: Line) => void> = {
    assistant: readAssistant,
    user: readUser,
    stream_event: readStreamEvent,
    system: readSystem,
    result: readResult,
    attachment: readAttachment,
    rate_limit_event: readRateLimit,
    "queue-operation": readQueued,
    conversation_reset: () => (session.cost = 0),
    control_request: (_, line) => permissions.readRequest(session, line),
    control_response: (_, line) => permissions.readResponse(session, line),
    control_cancel_request: (_, line) => permissions.readCancellation(session, line),
  };

  /** A sidechain that no known call started is a conversation of its own. */
  function parentOf(fields: Fields): string | undefined {
    if (fields["isSidechain"] !== true) return asId(fields["parent_tool_use_id"]);

    const { agentId, parentUuid, message } = fields;
    const parentId =
      session.agents.get(asText(agentId) ?? "") ??
      (parentUuid
        ? seen.get(parentUuid)
        : session.prompts.get(textOf(asFields(message)["content"])));
    session.linkAgent(agentId, parentId);
    return parentId;
  }

  function read(fields: Fields, isSaved: boolean, parentId: string | undefined): void {
    const type = asText(fields["type"]) ?? "";
    const uuid = asId(fields["uuid"]);

    // A resumed session repeats lines, and a subagent's file repeats its progress lines.
    if (uuid !== undefined && type !== "stream_event") {
      if (seen.has(uuid)) return;
      seen.set(uuid, parentId);
    }

    const reader = lookUp(readers, type);
    if (!reader) return session.noteUnread(fields, type);
    if ((type === "user" || type === "assistant") && !isRecord(fields["message"]))
      return skip(`a Claude Code "${type}" line: it has no message`);

    const thread = session.threadOf(parentId);
    const turnId = parentId === undefined ? undefined : session.calls.get(parentId)?.turnId;
    const place = { at: asTime(fields["timestamp"] ?? fields["written_at"]), turnId, parentId };
    thread.writer.out.place = place;
    reader(session, { fields, uuid, thread, place, isSaved });
  }

  function readProgress(fields: Fields): void {
    const data = asFields(fields["data"]);
    const callId = asId(fields["parentToolUseID"]);
    if (callId === undefined) return;

    if (data["type"] === "agent_progress") {
      session.linkAgent(data["agentId"], callId);
      read(asFields(data["message"]), true, callId);
    } else if (data["type"] === "bash_progress") {
      const call = session.calls.get(callId);
      const output = asText(data["fullOutput"] ?? data["output"]);
      if (call?.state !== "open") return;

      call.hasBegun = true;
      if (output) session.emit({ type: "tool-update", callId, output, turnId: call.turnId });
      if (call.turnId === session.turn.id) session.turn.touch(asTime(fields["timestamp"]));
    }
  }

  /** A task's notice is queued as the task ends, and may never reach the model. */
  function readQueued(_: Session, { fields, place }: Line): void {
    const text = textOf(fields["content"]);
    if (leadingTag(text) === "task-notification")
      session.background.report(reportIn(text), place.at);
  }

  function readLine(fields: Fields): void {
    const isProgress = fields["type"] === "progress";
    const parentId = isProgress ? undefined : parentOf(fields);
    const isMain = parentId === undefined && fields["isSidechain"] !== true;
    const before = session.turn.id;
    const fork = isMain ? rewinds.forkAt(fields, before) : undefined;
    if (fork) session.close();

    if (isProgress) readProgress(fields);
    else read(fields, "sessionId" in fields || "parentUuid" in fields, parentId);

    const { id } = session.turn;
    if (isMain) rewinds.note(fields, id);
    if (!fork || id === undefined || id === before) return;

    // Where nobody keeps versions, the turns that were left stay in view, so the break is marked.
    if (onRewind) onRewind(id, fork.after);
    else session.emit({ type: "notice", level: "info", text: "", kind: "rollback" });
  }

  function skip(what: string): void {
    onDiagnostic?.({ code: "bad-record", message: `Skipped ${what}.` });
  }

  return {
    push(record) {
      const fields = asFields(record);
      if (typeof fields["type"] !== "string") skip("a Claude Code line: it has no type");
      else readLine(fields);
      return session.take();
    },

    end() {
      if (session.mayBeWaiting && !session.turn.isOpen) session.turn.adopt();
      session.mayBeWaiting = false;
      session.close();
      session.background.end();

      const diagnostic = session.unread.take();
      if (diagnostic) onDiagnostic?.(diagnostic);
      return session.take();
    },

    reply(answer) {
      const line = permissions.reply(answer);
      const isCancel = answer.decision === "cancel" && session.turn.isOpen;
      if ("action" in line.response.response) session.isDismissed = isCancel;
      else session.isStopping = isCancel;
      return line;
    },
  };
}
