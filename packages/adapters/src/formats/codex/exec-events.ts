import { isRecord, lookUp } from "@stepfold/core/internal";
import type { CallFacts } from "../../writer/agent-writer.ts";
import { asFields, asId, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { COMPLETED } from "../../writer/turn-tracker.ts";
import { outcomeOf, withServer } from "./call-output.ts";
import { endingOf, planOf, type Readers, type Run } from "./run.ts";

/** The events of `codex exec --json`, which the Codex SDK passes on. */
export const EXEC_EVENTS: Readers = {
  "thread.started": (run, event) => run.startThread(event["thread_id"]),
  "turn.started": (run) => run.startTurn(),

  "turn.completed"(run, event) {
    run.writer.startTurn();
    const usage = run.usage.increase(event["usage"]);
    if (usage) run.writer.usage(usage);
    run.endTurn(COMPLETED);
  },

  "turn.failed"(run, event) {
    run.writer.startTurn();
    run.endTurn(endingOf(event["error"]));
  },

  error(run, event) {
    const { message } = event;
    run.writer.startTurn();
    if (asText(message)?.startsWith("Reconnecting"))
      run.notice("warning", message, { id: "retry" });
    else run.fail(event);
  },

  "item.started": readItem,
  "item.updated": readItem,
  "item.completed": readItem,
};

const CALLS: Record<string, (item: Fields) => CallFacts> = {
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

function readItem(run: Run, { type: stage, item }: Fields): void {
  const { writer } = run;
  if (!isRecord(item)) return writer.skip("it has no item");

  const id = asId(item["id"]) ?? writer.nameItem("item");
  const type = asText(item["type"] ?? item["item_type"]) ?? "";
  const facts = lookUp(CALLS, type)?.(item);
  const isComplete = stage === "item.completed";

  // A warning about the configuration may come before its turn has started.
  writer.startTurn();
  if (type === "error") return run.notice("warning", item["message"], { id });
  if (type === "todo_list") return writer.put(planOf(item["items"]));

  if (facts) {
    const name = withServer(item["server"], asText(item["tool"]) ?? type);
    if (writer.calls.isOpen(id)) writer.updateCall(id, facts);
    else writer.startCall({ id, name, ...facts });
    if (isComplete) writer.endCall(id, statedOutcome(item));
  } else if (isComplete) {
    const text = asText(item["text"]) ?? "";
    if (type === "reasoning") writer.whole(type, text, id);
    else if (type === "agent_message" || type === "assistant_message") run.say(id, text);
    else writer.unread(type);
  }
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
