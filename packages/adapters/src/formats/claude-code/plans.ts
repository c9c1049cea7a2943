import type { PlanEntry } from "@stepfold/core";
import type { CallRecord as Call } from "../../writer/call-ledger.ts";
import { asFields, asId, type Fields } from "../../writer/fields.ts";
import { planEntries } from "../common/plan-entries.ts";
import type { Thread } from "./thread.ts";

/** `TodoWrite` sends the whole list. `TaskCreate` and `TaskUpdate` change one entry of it. */
function entriesAfter({ todos }: Thread, call: Call, result: Fields): PlanEntry[] | undefined {
  const input = asFields(call.input);
  if (call.name === "TodoWrite") return planEntries(input["todos"]);
  if (call.name !== "TaskCreate" && call.name !== "TaskUpdate") return undefined;

  const id = asId(input["taskId"] ?? asFields(result["task"])["id"]) ?? String(todos.size + 1);
  const old = todos.get(id);
  const [given] = planEntries([
    { content: input["subject"] ?? old?.text, status: input["status"] },
  ]);
  if (!given?.text) return undefined;

  if (input["status"] === "deleted") todos.delete(id);
  else todos.set(id, old && !input["status"] ? { ...given, status: old.status } : given);
  return [...todos.values()];
}

/** Updates the agent's to-do list after a call that succeeded. */
export function updatePlan(thread: Thread, call: Call, result: Fields): void {
  const entries = entriesAfter(thread, call, result);
  const { parentId } = thread.out.place;
  if (entries)
    thread.out.put({ type: "plan", id: parentId ? `plan:${parentId}` : "plan", entries });
}
