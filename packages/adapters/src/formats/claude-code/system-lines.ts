import { lookUp } from "@stepfold/core/internal";
import { blocksOf, textOf } from "../anthropic/content.ts";
import { asFields, asId, asNumber, asText, asTime, type Fields } from "../../writer/fields.ts";
import { COMPLETED, UNKNOWN } from "../../writer/turn-tracker.ts";
import { leadingTag } from "../common/tagged-text.ts";
import { retract } from "./assistant-lines.ts";
import { stoppedByHook } from "./result-line.ts";
import type { Readers, Session } from "./session.ts";
import { readDenial } from "./tool-results.ts";
import { readCommandOutput, readMessage, showOutput } from "./user-lines.ts";

const SUBTYPES: Readers = {
  init(session) {
    if (session.writer.turn.stage === "working") session.close();
    session.enter();
    session.isRunning = true;
  },

  hook_started: ({ costs }, line) => costs.readHook(line["hook_name"]),

  turn_duration(session) {
    const { turn, at } = session.writer;
    if (!session.isMain || !turn.isOpen) return;
    turn.touch(at);
    // Claude Code writes this line when a turn has run to its end.
    session.close(turn.ending === UNKNOWN ? COMPLETED : undefined);
  },

  compact_boundary(session) {
    const id = session.uuid ?? `compaction:${session.writer.calls.count}`;
    if (session.isMain) session.compactionId = id;
    session.notice("info", "", { id, kind: "compaction" });
  },

  status(session, line) {
    const error = asText(line["compact_error"]);
    // The command reports its own failure.
    if (error && !session.lastPrompt?.startsWith("/compact"))
      session.notice("warning", error, { kind: "compaction-failed" });
  },

  permission_denied: (session, line) => readDenial(session, line, "policy"),

  task_started: ({ tasks }, line) => tasks.link(line["task_id"], line["tool_use_id"]),

  task_updated({ tasks }, line) {
    const { status, error } = asFields(line["patch"]);
    tasks.report({ taskId: line["task_id"], status, summary: asText(error) });
  },

  task_notification(session, line) {
    const { status, summary, tool_use_id: callId, skip_transcript: isHidden } = line;
    session.tasks.report({ taskId: line["task_id"], callId, status, summary: asText(summary) });

    // A task in the foreground is about to report through its call.
    if (isHidden === true || session.writer.calls.isOpen(asId(callId) ?? "")) return;
    showOutput(session, asText(summary) ?? "", status === "failed" ? "warning" : "info");
  },

  local_command: (session, line) => readMessage(session, line, blocksOf(line["content"])),

  local_command_output: (session, line) =>
    readCommandOutput(session, line, asText(line["content"]) ?? ""),

  model_refusal_fallback(session, line) {
    retract(session, line["retracted_message_uuids"]);
    showContent(session, line);
  },

  informational: showContent,
  api_retry: showRetry,
  api_error: showRetry,
};

export function readSystem(session: Session, line: Fields): void {
  const { subtype } = line;
  const read = lookUp(SUBTYPES, asText(subtype) ?? "");
  if (read) read(session, line);
  else if (subtype === undefined && asText(line["content"])) showPlain(session, line);
  else session.writer.unreadIfContent(line, subtype);
}

/** Version 1 has no subtypes. Its `info` about a call only says that a hook starts or has run. */
function showPlain(session: Session, { content, level, toolUseID }: Fields): void {
  const isTrouble = level === "warning" || level === "error";
  if (isTrouble || !toolUseID) showOutput(session, textOf(content), isTrouble ? level : "info");
}

function showContent(session: Session, line: Fields): void {
  const text = asText(line["content"]);
  if (text) session.notice(line["level"] === "warning" ? "warning" : "info", text);
}

/** The attempts at one request share one notice. */
function showRetry(session: Session, line: Fields): void {
  const status = asNumber(line["error_status"] ?? asFields(line["error"])["status"]);
  const attempt = asNumber(line["attempt"] ?? line["retryAttempt"]);
  const limit = asNumber(line["max_retries"] ?? line["maxRetries"]);

  const facts = [status && `HTTP ${status}`, attempt && limit && `${attempt}/${limit}`];
  const id = `retry:${session.thread.messageId ?? ""}`;
  session.notice("warning", facts.filter(Boolean).join(" · "), { id, kind: "retry" });
}

/** These come with every run. Only one that warns or refuses is news. */
export function readRateLimit(session: Session, line: Fields): void {
  const info = asFields(line["rate_limit_info"]);
  const isReached = info["status"] === "rejected" && info["isUsingOverage"] !== true;
  if (!isReached && info["status"] !== "allowed_warning") return;

  const resetsAt = asTime(info["resetsAt"], "s");
  const kind = isReached ? "limit-reached" : "limit-near";
  session.notice("warning", "", { id: "rate-limit", kind, resetsAt });
}

export function readQueue(session: Session, { operation, content }: Fields): void {
  const text = textOf(content);
  // A task's notice is queued as the task ends, and may never reach the model.
  session.tasks.readNotice(text);
  if (operation === "remove") countDequeued(session, text, 1);
}

function countDequeued({ dequeued }: Session, text: string, change: 1 | -1): void {
  if (text && !leadingTag(text)) dequeued.set(text, (dequeued.get(text) ?? 0) + change);
}

/** What the user typed while the agent worked reaches the model as an attachment. */
export function readAttachment(session: Session, line: Fields): void {
  const attachment = asFields(line["attachment"]);
  if (attachment["type"] === "hook_stopped_continuation")
    return session.expect(stoppedByHook(asText(attachment["message"])));
  if (attachment["type"] !== "queued_command" || !session.isMain) return;

  countDequeued(session, textOf(attachment["prompt"]), -1);
  readMessage(session, attachment, blocksOf(attachment["prompt"]), true);
}
