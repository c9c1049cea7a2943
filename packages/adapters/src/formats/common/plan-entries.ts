import type { PlanEntry } from "@stepfold/core";
import { asFields, asList, asText } from "../../writer/fields.ts";

const STATUSES = new Map<unknown, PlanEntry["status"]>([
  ["in_progress", "in-progress"],
  ["completed", "completed"],
  ["cancelled", "cancelled"],
]);

/** Reads a list of `{ content, status }`, as most agents' tools for a to-do list take it. */
export function planEntries(todos: unknown): PlanEntry[] {
  return asList(todos).map((todo) => {
    const { content, status } = asFields(todo);
    return { text: asText(content) ?? "", status: STATUSES.get(status) ?? "pending" };
  });
}
