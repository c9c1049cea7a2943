import type { PlanEntry } from "@stepfold/core";
import { asFields, textAt } from "@stepfold/core/internal";

/** A longer list is left to the plain view. */
const MAX_ENTRIES = 200;
const MAX_CHARACTERS = 20_000;

const STATUSES = new Map<unknown, PlanEntry["status"]>([
  [undefined, "pending"],
  ["pending", "pending"],
  ["in_progress", "in-progress"],
  ["in-progress", "in-progress"],
  ["completed", "completed"],
  ["done", "completed"],
  ["cancelled", "cancelled"],
]);

/** The list in a to-do tool's arguments. Undefined if an entry or its status is not understood. */
export function todosOf(input: unknown): PlanEntry[] | undefined {
  const { todos, plan, items } = asFields(input);
  const list: readonly unknown[] = [todos, plan, items].find(Array.isArray) ?? [];
  if (list.length === 0 || list.length > MAX_ENTRIES) return undefined;

  const entries: PlanEntry[] = [];
  let size = 0;
  for (const todo of list) {
    const text = textAt(todo, "content", "step", "text", "title");
    const { status: stated, completed } = asFields(todo);
    const status = completed === true ? "completed" : STATUSES.get(stated);
    if (text === undefined || !status || (size += text.length) > MAX_CHARACTERS) return undefined;

    entries.push({ text, status });
  }
  return entries;
}
