import type { PlanEntry } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { CallRecord as Call } from "../../writer/call-ledger.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Thread } from "./thread.ts";

const STATUSES: Record<string, PlanEntry["status"]> = {
  pending: "pending",
  in_progress: "in-progress",
  completed: "completed",
};

function entryOf(text: unknown, status: unknown, old?: PlanEntry): PlanEntry {
  return {
    text: asText(text) ?? old?.text ?? "",
    status: lookUp(STATUSES, asText(status) ?? "") ?? old?.status ?? "pending",
  };
}

/** `TodoWrite` sends the whole list. `TaskCreate` and `TaskUpdate` change one entry of it. */
function entriesAfter({ todos }: Thread, call: Call, result: Fields): PlanEntry[] | undefined {
  const input = asFields(call.input);
  if (call.name === "TodoWrite")
    return asList(input["todos"])
      .map(asFields)
      .map((todo) => entryOf(todo["content"], todo["status"]));
  if (call.name !== "TaskCreate" && call.name !== "TaskUpdate") return undefined;

  const id = asId(input["taskId"] ?? asFields(result["task"])["id"]) ?? String(todos.size + 1);
  const entry = entryOf(input["subject"], input["status"], todos.get(id));
  if (!entry.text) return undefined;

  if (input["status"] === "deleted") todos.delete(id);
  else todos.set(id, entry);
  return [...todos.values()];
}

/** Updates the agent's to-do list after a call that succeeded. */
export function updatePlan(thread: Thread, call: Call, result: Fields): void {
  const entries = entriesAfter(thread, call, result);
  const { parentId } = thread.out.place;
  if (entries)
    thread.out.put({ type: "plan", id: parentId ? `plan:${parentId}` : "plan", entries });
}
