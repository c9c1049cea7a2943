import { editsOf } from "../changes/call-edits.ts";
import { changesOf } from "../changes/changes-of.ts";
import type { FileDiff } from "../changes/file-diff.ts";
import type { ToolItem, UserItem } from "../timeline/item.ts";
import { approvalOf, mayHaveRun } from "../timeline/links.ts";
import type { ToolCall } from "../timeline/tool.ts";
import type { Turn } from "../timeline/turn.ts";
import { isRecord } from "../timeline/values.ts";
import type { ToolDescription } from "../tools/describe-tool.ts";
import { findTarget } from "../tools/target.ts";
import { actionTraits } from "../tools/wording.ts";
import type { FromFolder } from "./working-folders.ts";

/** A request or a call of one run. */
export type RunStep = {
  readonly item: UserItem | ToolItem;
  /** Its place among the run's calls, or for a request its turn, counted from 1. */
  readonly number: number;
  /** How many subagents deep it is. */
  readonly depth: number;
};

export type Describe = (call: ToolCall) => ToolDescription;

export function stepsOf(turns: readonly Turn[]): RunStep[] {
  let calls = 0;

  return turns.flatMap((turn, index) => {
    const depths = new Map<string | undefined, number>([[undefined, -1]]);

    return turn.items.flatMap((item): RunStep | [] => {
      const depth = (depths.get(item.parentId) ?? -1) + 1;
      if (item.type === "user" && depth === 0) return { item, number: index + 1, depth };
      if (item.type !== "tool") return [];

      depths.set(item.id, depth);
      const isUnsure = mayHaveRun(item, approvalOf(item, turn));
      return { item: isUnsure ? { ...item, mayHaveRun: true } : item, number: ++calls, depth };
    });
  });
}

const withSlashes = (path: string) => path.replaceAll("\\", "/");

/** What a call acts on: its files, or else its command, pattern or address. */
function targetsOf(call: ToolItem, tool: ToolDescription): string[] {
  const edited = tool.kind === "edit" ? editsOf(call, tool).map(({ path }) => path) : [];
  const target = findTarget(call, tool.action, actionTraits[tool.action].target);
  const targets = edited.length > 0 ? [...new Set(edited)] : target === undefined ? [] : [target];
  return tool.targetStyle === "path" ? targets.map(withSlashes) : targets;
}

export function pathsOf(steps: readonly RunStep[], describe: Describe): string[] {
  return steps.flatMap(({ item }) =>
    item.type === "tool" && describe(item).targetStyle === "path"
      ? targetsOf(item, describe(item))
      : [],
  );
}

/** The lines that went and came, which are the same however a format writes an edit. */
export function changedLines(files: readonly FileDiff[]): string {
  const lines = files.flatMap((file) => file.lines);
  const side = (type: string) => lines.flatMap((line) => (line.type === type ? line.text : []));
  return JSON.stringify([side("removed"), side("added")]);
}

/** Data as a text that does not depend on the order of its keys, or on the working folder. */
export function comparable(data: unknown, local: FromFolder): string {
  return JSON.stringify(data ?? "", (_key, value: unknown) => {
    if (typeof value === "string") return local(value).trim();
    if (typeof value === "bigint") return String(value);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Arguments that describe a call to people, or bound its wait, and do not change what it does. */
const REMARKS = /^(?:description|explanation|justification|timeout(?:_ms)?)$/;

/** A call's arguments, for comparing two calls of one tool. */
export function argumentsOf(call: ToolItem, tool: ToolDescription, local: FromFolder): string {
  const { input = call.inputText } = call;
  const hasRemarks = isRecord(input) && tool.action !== "other";
  const kept = hasRemarks
    ? Object.fromEntries(Object.entries(input).filter(([key]) => !REMARKS.test(key)))
    : input;
  return comparable(kept ?? {}, local);
}

/**
 * What a step does, in words that no format owns, from strict to loose: the very same thing, the
 * same kind of thing to the same target, and the same kind of thing.
 */
export function keysOf({ item }: RunStep, describe: Describe, local: FromFolder): string[] {
  if (item.type === "user") return [`user ${item.text}`, "user", "user"];

  const tool = describe(item);
  // One agent writes a whole file where another patches it.
  const action = tool.kind === "edit" ? "edit" : tool.action;
  const kind = action === "other" ? `${action} ${tool.label.toLowerCase()}` : action;
  const targets = targetsOf(item, tool).map(local);
  const aim = `${kind} ${targets.join("\n")}`;

  const edits = action === "edit" ? changesOf(item, tool) : undefined;
  const isNamedByTarget = action !== "other" && action !== "edit" && targets.length > 0;
  const rest = edits ? changedLines(edits) : isNamedByTarget ? "" : argumentsOf(item, tool, local);
  return [`${aim}\n${rest}`, aim, kind];
}
