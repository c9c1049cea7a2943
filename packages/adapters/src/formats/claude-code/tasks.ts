import type { ToolStatus } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";
import { leadingTag, tagContent } from "../common/tagged-text.ts";

/** What is known of a task's end. Either id may be missing. */
type Report = {
  readonly taskId: unknown;
  readonly callId?: unknown;
  readonly status: unknown;
  readonly summary?: string;
  readonly result?: string;
};

const STATUSES: Record<string, ToolStatus> = {
  completed: "succeeded",
  failed: "failed",
  killed: "cancelled",
  stopped: "cancelled",
};

/** Subagents and background commands, which Claude Code names by ids of their own. */
export class Tasks {
  private readonly writer: Writer;
  /** The call that started each task, by the task's id and by a subagent's prompt. */
  private readonly callIds = new Map<unknown, string | undefined>();
  /** The calls that were sent to the background, each with the time of its end. */
  private readonly launched = new Map<string, number | undefined>();

  constructor(writer: Writer) {
    this.writer = writer;
  }

  link(task: unknown, callId: unknown): void {
    if (asId(task) && asId(callId)) this.callIds.set(asId(task), asId(callId));
  }

  callOf(task: unknown): string | undefined {
    return this.callIds.get(asId(task));
  }

  /** Takes a call's result. If that only says that work has begun, it tells what the work is. */
  launchIn(callId: string, details: Fields): "call" | "command" | undefined {
    const { status, detachedToolCall, backgroundTaskId, taskId } = details;
    const polled = asFields(details["task"]);
    this.report({
      taskId: polled["task_id"] ?? details["shellId"],
      status: polled["status"] ?? status,
    });

    const isCall =
      detachedToolCall === true || status === "async_launched" || status === "remote_launched";
    if (!isCall && !backgroundTaskId) return undefined;

    this.link(backgroundTaskId ?? taskId, callId);
    this.launched.set(callId, undefined);
    return isCall ? "call" : "command";
  }

  /** Reads a `<task-notification>`. A subagent's result may quote any tag, so it is set apart first. */
  readNotice(text: string): Report | undefined {
    if (leadingTag(text) !== "task-notification") return undefined;

    const result = tagContent(text, "result");
    const rest = result ? text.replace(`<result>${result}</result>`, "") : text;
    const [taskId, callId, status, summary] = ["task-id", "tool-use-id", "status", "summary"].map(
      (name) => tagContent(rest, name)?.trim(),
    );
    const report = { taskId, callId, status, summary, result };
    this.report(report);
    return report;
  }

  /** One end is reported up to three times, and the first is the nearest in time. */
  report({ taskId, callId: given, status: word, summary, result: output }: Report): void {
    const { writer } = this;
    const callId = asId(given) ?? this.callOf(taskId) ?? "";
    const status = lookUp(STATUSES, asText(word) ?? "");
    if (!status || !this.launched.has(callId)) return;

    const at = this.launched.get(callId) ?? writer.at;
    const error = status === "failed" ? summary : undefined;
    this.launched.set(callId, at);
    // This is no step of the turn that happens to be open.
    writer
      .agent({ turnId: writer.calls.get(callId)?.turnId })
      .endCall(callId, { status, error, output, at, isOnlyStarted: false });
  }
}
