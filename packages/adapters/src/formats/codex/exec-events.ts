import { isRecord } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { COMPLETED } from "../../writer/turn-tracker.ts";
import { callIn, statedOutcome } from "./items.ts";
import { endingOf, planOf, type Readers, type Run } from "./run.ts";

/** The events of `codex exec --json`, which the Codex SDK passes on. */
export const EXEC_EVENTS: Readers = {
  "thread.started": (run, event) => run.startThread(event["thread_id"]),
  "turn.started": (run) => run.startTurn(),

  "turn.completed"(run, event) {
    run.writer.startTurn();
    run.countUsage(event["usage"]);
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

function readItem(run: Run, { type: stage, item }: Fields): void {
  const { writer } = run;
  if (!isRecord(item)) return writer.skip("it has no item");

  const id = asId(item["id"]) ?? writer.nameItem("item");
  const type = asText(item["type"] ?? item["item_type"]) ?? "";
  const call = callIn({ ...item, type, aggregated_output: item["aggregated_output"] || null });
  const isComplete = stage === "item.completed";

  // A warning about the configuration may come before its turn has started.
  writer.startTurn();
  if (type === "error") return run.notice("warning", item["message"], { id });
  if (type === "todo_list") return writer.put(planOf(item["items"]));

  if (call) {
    const facts = type === "file_change" ? { ...call, ...pathsOf(item) } : call;
    if (writer.calls.isOpen(id)) writer.updateCall(id, facts);
    else writer.startCall({ id, ...facts });
    if (isComplete) writer.endCall(id, statedOutcome(item));
  } else if (isComplete) {
    const text = asText(item["text"]) ?? "";
    if (type === "reasoning") writer.whole(type, text, id);
    else if (type === "agent_message" || type === "assistant_message") run.say(id, text);
    else writer.unread(type);
  }
}

/** This stream has no diffs. */
function pathsOf({ changes }: Fields) {
  const paths = asList(changes).flatMap((change) => asId(asFields(change)["path"]) ?? []);
  return { input: { changes }, changes: paths.map((path) => ({ path })) };
}
