import type { ActivityEvent } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { COMPLETED, INTERRUPTED } from "../../writer/turn-tracker.ts";
import { outcomeOf, withServer } from "./call-output.ts";
import { failureOf, type Run } from "./run.ts";

/** The events of `codex exec --json`, which the Codex SDK passes on. */
export const EXEC_EVENTS: Record<string, (run: Run, event: Fields) => void> = {
  "thread.started"(run, event) {
    run.startThread(event["thread_id"]);
  },

  "turn.started"(run) {
    run.settle();
    run.enter();
    run.isMarked = true;
  },

  "turn.completed"(run, event) {
    run.enter();
    const usage = run.usage.increase(event["usage"]);
    if (usage) run.emit({ type: "usage", ...usage });
    run.close(COMPLETED);
  },

  "turn.failed"(run, event) {
    run.enter();
    run.close(failureOf(event["error"]));
  },

  error(run, event) {
    const message = asText(event["message"]) ?? "";
    run.enter();
    if (message.startsWith("Reconnecting")) run.notice("warning", message, { id: "retry" });
    else run.fail(event);
  },

  "item.started": (run, event) => readItem(run, asFields(event["item"]), false),
  "item.updated": (run, event) => readItem(run, asFields(event["item"]), false),
  "item.completed": (run, event) => readItem(run, asFields(event["item"]), true),
};

type Facts = Pick<Extract<ActivityEvent, { type: "tool-start" }>, "input" | "output" | "changes">;

const CALLS: Record<string, (item: Fields) => Facts> = {
  command_execution: (item) => ({
    input: { command: item["command"] },
    output: item["aggregated_output"] || undefined,
  }),
  file_change: (item) => ({
    input: { changes: item["changes"] },
    changes: asList(item["changes"]).flatMap((change) => {
      const path = asText(asFields(change)["path"]);
      return path ? { path } : [];
    }),
  }),
  mcp_tool_call: (item) => {
    const result = asFields(item["result"]);
    return { input: item["arguments"], output: result["structured_content"] ?? result["content"] };
  },
  collab_tool_call: (item) => ({
    input: { prompt: item["prompt"] },
    output: item["agents_states"],
  }),
  web_search: (item) => ({ input: { query: item["query"], ...asFields(item["action"]) } }),
};

function readItem(run: Run, item: Fields, isComplete: boolean): void {
  const id = asId(item["id"]) ?? run.nextId();
  const type = asText(item["type"] ?? item["item_type"]) ?? "";
  const text = asText(item["text"]);

  // A warning about the configuration may come before its turn has started.
  run.enter();
  if (type === "error") return run.notice("warning", asText(item["message"]) ?? "", { id });
  run.step(INTERRUPTED);

  const facts = lookUp(CALLS, type)?.(item);
  const name = withServer(item["server"], asText(item["tool"]) ?? type);
  if (facts) return readCall(run, id, name, facts, isComplete && item);
  if (type === "todo_list") return readPlan(run, item);

  if (!isComplete) return;
  if (type === "reasoning") run.reason(id, text);
  else if (type === "agent_message" || type === "assistant_message") run.say(id, text ?? "");
  else run.skipUnknown("an item", type);
}

function readCall(run: Run, callId: string, name: string, facts: Facts, ended: Fields | false) {
  if (!run.openCalls.has(callId)) run.emit({ type: "tool-start", callId, name, ...facts });
  else if (!ended) run.emit({ type: "tool-update", callId, ...facts });

  if (!ended) return void run.openCalls.set(callId, {});
  run.openCalls.delete(callId);
  run.emit({ type: "tool-end", callId, ...facts, ...statedOutcome(ended) });
}

/** The outcome that an exec item or a rollout's event states. */
export function statedOutcome(item: Fields): Outcome {
  const { status } = item;
  const exitCode = asNumber(item["exit_code"]);
  const error = asText(asFields(item["error"])["message"]);

  if (status === "declined") return { status: "denied" };
  // At the end of a turn, Codex closes the items that never finished just as they are.
  if (status === "in_progress" || status === "interrupted") return { status: "interrupted" };

  // An MCP call that the user refused or stopped is reported as failed, in Codex's own words.
  const refusal = outcomeOf(error);
  if (refusal.status === "denied" || refusal.status === "cancelled") return refusal;

  const hasFailed = status === "failed" || item["success"] === false || error !== undefined;
  return { status: hasFailed || exitCode ? "failed" : "succeeded", exitCode, error };
}

function readPlan(run: Run, item: Fields): void {
  const entries = asList(item["items"])
    .map(asFields)
    .map(({ text, completed }) => ({
      text: asText(text) ?? "",
      status: completed === true ? ("completed" as const) : ("pending" as const),
    }));
  run.emit({ type: "upsert", item: { type: "plan", id: "plan", entries } });
}
