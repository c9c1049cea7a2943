import { lookUp } from "@stepfold/core/internal";
import { blocksOf } from "../anthropic/content.ts";
import { asFields, asId, asNumber, asText, asTime } from "../../writer/fields.ts";
import { COMPLETED, UNKNOWN } from "../../writer/turn-tracker.ts";
import { retract } from "./assistant-lines.ts";
import { stoppedByHook } from "./result-line.ts";
import type { Line, Session } from "./session.ts";
import { readDenial } from "./tool-results.ts";
import { readCommandOutput, readMessage, showOutput } from "./user-lines.ts";

type Reader = (session: Session, line: Line) => void;

const SUBTYPES: Record<string, Reader> = {
  init(session, line) {
    if (session.turn.stage === "working") session.close();
    session.enter(line);
    session.isRunning = true;
  },

  turn_duration(session, line) {
    if (line.thread !== session.main) return;
    session.turn.touch(line.place.at);
    // Claude Code writes this line when a turn has run to its end.
    session.close(session.turn.ending === UNKNOWN ? COMPLETED : undefined);
  },

  compact_boundary(session, line) {
    const id = line.uuid ?? `compaction:${session.calls.size}`;
    if (line.thread === session.main) session.compactionId = id;
    session.notice(line, "info", "", { id, kind: "compaction" });
  },

  status(session, line) {
    const error = asText(line.fields["compact_error"]);
    // The command reports its own failure.
    if (error && !session.lastPrompt?.startsWith("/compact"))
      session.notice(line, "warning", error, { kind: "compaction-failed" });
  },

  permission_denied: (session, { fields }) => readDenial(session, fields, "policy"),

  task_started(session, { fields }) {
    session.linkAgent(fields["task_id"], fields["tool_use_id"]);
    session.background.link(fields["task_id"], fields["tool_use_id"]);
  },

  task_updated(session, { fields, place }) {
    const { status, error } = asFields(fields["patch"]);
    const report = { taskId: fields["task_id"], status, summary: asText(error) };
    session.background.report(report, place.at);
  },

  task_notification(session, line) {
    const { status, summary, tool_use_id: callId, skip_transcript: isHidden } = line.fields;
    const report = { taskId: line.fields["task_id"], callId, status, summary: asText(summary) };
    session.background.report(report, line.place.at);

    // A task in the foreground is about to report through its call.
    if (isHidden === true || session.calls.get(asId(callId) ?? "")?.state === "open") return;

    showOutput(session, line, asText(summary) ?? "", status === "failed" ? "warning" : "info");
  },

  local_command: (session, line) => readMessage(session, line, blocksOf(line.fields["content"])),

  local_command_output: (session, line) =>
    readCommandOutput(session, line, asText(line.fields["content"]) ?? ""),

  model_refusal_fallback(session, line) {
    retract(session, line.fields["retracted_message_uuids"]);
    showContent(session, line);
  },

  informational: showContent,
  api_retry: showRetry,
  api_error: showRetry,
};

export function readSystem(session: Session, line: Line): void {
  const { subtype } = line.fields;
  const read = lookUp(SUBTYPES, asText(subtype) ?? "");
  if (read) read(session, line);
  else session.noteUnread(line.fields, subtype);
}

function showContent(session: Session, line: Line): void {
  const text = asText(line.fields["content"]);
  if (text) session.notice(line, line.fields["level"] === "warning" ? "warning" : "info", text);
}

/** The attempts at one request share one notice. */
function showRetry(session: Session, line: Line): void {
  const { fields, thread } = line;
  const status = asNumber(fields["error_status"] ?? asFields(fields["error"])["status"]);
  const attempt = asNumber(fields["attempt"] ?? fields["retryAttempt"]);
  const limit = asNumber(fields["max_retries"] ?? fields["maxRetries"]);

  const facts = [status && `HTTP ${status}`, attempt && limit && `${attempt}/${limit}`];
  const id = `retry:${thread.writer.messageId ?? ""}`;
  session.notice(line, "warning", facts.filter(Boolean).join(" · "), { id, kind: "retry" });
}

/** These come with every run. Only one that warns or refuses is news. */
export function readRateLimit(session: Session, line: Line): void {
  const info = asFields(line.fields["rate_limit_info"]);
  const isReached = info["status"] === "rejected" && info["isUsingOverage"] !== true;
  if (!isReached && info["status"] !== "allowed_warning") return;

  const resetsAt = asTime(info["resetsAt"], "s");
  const kind = isReached ? "limit-reached" : "limit-near";
  session.notice(line, "warning", "", { id: "rate-limit", kind, resetsAt });
}

/** What the user typed while the agent worked reaches the model as an attachment. */
export function readAttachment(session: Session, line: Line): void {
  const attachment = asFields(line.fields["attachment"]);
  if (attachment["type"] === "hook_stopped_continuation")
    return session.step(line, stoppedByHook(asText(attachment["message"])));
  if (attachment["type"] !== "queued_command" || line.thread !== session.main) return;

  readMessage(session, { ...line, fields: attachment }, blocksOf(attachment["prompt"]), true);
}
