import type { ActivityEvent } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asText, type Fields } from "../../writer/fields.ts";
import { tagContent } from "../common/tagged-text.ts";

type Status = "succeeded" | "failed" | "cancelled" | "interrupted";
type Running = { readonly turnId: string | undefined; readonly parentId?: string };

/** What is known of a task's end. Either id may be missing. */
export type TaskReport = {
  readonly taskId: unknown;
  readonly callId?: unknown;
  readonly status: unknown;
  readonly summary?: string;
  readonly result?: string;
};

const STATUSES: Record<string, Status> = {
  completed: "succeeded",
  failed: "failed",
  killed: "cancelled",
  stopped: "cancelled",
};

/** The result only says that the work has begun. */
export function isReceipt(details: Fields): boolean {
  const { status, detachedToolCall } = details;
  return detachedToolCall === true || status === "async_launched" || status === "remote_launched";
}

/** Reads a `<task-notification>`. A subagent's result may quote any tag, so it is set apart first. */
export function reportIn(text: string): TaskReport {
  const result = tagContent(text, "result");
  const rest = result ? text.replace(`<result>${result}</result>`, "") : text;
  const [taskId, callId, status, summary] = ["task-id", "tool-use-id", "status", "summary"].map(
    (name) => tagContent(rest, name)?.trim(),
  );
  return { taskId, callId, status, summary, result };
}

/** The calls that go on after the model has had their result, and perhaps after their turn. */
export class BackgroundTasks {
  private readonly emit: (event: ActivityEvent) => void;
  private readonly callIds = new Map<string, string>();
  private readonly launched = new Map<string, Running & { endedAt?: number }>();
  /** The launched calls that have yet to end, and the open calls of their subagents. */
  private readonly running = new Map<string, Running>();

  constructor(emit: (event: ActivityEvent) => void) {
    this.emit = emit;
  }

  link(taskId: unknown, callId: unknown): void {
    const [task, call] = [asId(taskId), asId(callId)];
    if (task && call) this.callIds.set(task, call);
  }

  /** Takes a call's result, and says whether its work goes on in the background. */
  noteResult(callId: string, turnId: string | undefined, details: Fields, at?: number): boolean {
    const task = asFields(details["task"]);
    this.report({ taskId: task["task_id"], status: task["status"] }, at);

    const shellId = details["backgroundTaskId"];
    if (!isReceipt(details) && !shellId) return false;

    this.link(shellId ?? details["agentId"] ?? details["taskId"], callId);
    this.launched.set(callId, { turnId });
    if (isReceipt(details)) this.running.set(callId, { turnId });
    return true;
  }

  /** One end is reported up to three times, and the first is the nearest in time. */
  report({ taskId, callId: given, status: word, summary, result }: TaskReport, at?: number): void {
    const callId = asId(given) ?? this.callIds.get(asId(taskId) ?? "") ?? "";
    const call = this.launched.get(callId);
    const status = lookUp(STATUSES, asText(word) ?? "");
    if (!call || !status) return;

    call.endedAt ??= at;
    this.stopWithin(callId, status === "cancelled" ? status : "interrupted");
    const error = status === "failed" ? summary : undefined;
    const { turnId, endedAt } = call;
    const output = result === undefined ? {} : { output: result };
    this.emit({ type: "tool-end", callId, turnId, status, error, ...output, at: endedAt });
  }

  /** Nothing more will be heard of those that still run. */
  end(): void {
    for (const [callId, { turnId }] of this.running)
      this.emit({ type: "tool-end", callId, turnId, status: "interrupted" });
    this.running.clear();
  }

  /** What a background subagent calls is in the background too. */
  mark(event: ActivityEvent): ActivityEvent {
    if (this.running.size === 0) return event;
    if (event.type === "tool-end" && event.status !== "running")
      this.running.delete(event.callId ?? "");
    if (event.type !== "tool-start" || !this.running.has(event.parentId ?? "")) return event;

    this.running.set(event.callId ?? "", { turnId: event.turnId, parentId: event.parentId });
    return { ...event, isBackground: true };
  }

  private stopWithin(ended: string, status: Status): void {
    this.running.delete(ended);
    for (const [callId, { turnId, parentId }] of this.running) {
      // A task that the subagent launched reports its own end.
      if (parentId !== ended || this.launched.has(callId)) continue;
      this.stopWithin(callId, status);
      this.emit({ type: "tool-end", callId, turnId, status });
    }
  }
}
