import { changedFiles, type ChangedFile } from "../changes/changed-files.ts";
import { maskedLine } from "../display/masked-text.ts";
import type { ToolItem } from "../timeline/item.ts";
import type { ToolCall } from "../timeline/tool.ts";
import type { Turn } from "../timeline/turn.ts";
import { weakly } from "../timeline/values.ts";
import { describeTool, type ToolOptions } from "../tools/describe-tool.ts";
import { outputText } from "../tools/output.ts";
import { align, type Pair } from "./align.ts";
import {
  argumentsOf,
  changedLines,
  comparable,
  keysOf,
  pathsOf,
  stepsOf,
  type Describe,
  type RunStep,
} from "./run-steps.ts";
import { totalsOf, type RunTotals } from "./run-totals.ts";
import { fromFolder, workingFolders } from "./working-folders.ts";

/** A request or a call of one run, beside its counterpart in the other if it has one. */
export type ComparedStep = Pair<RunStep> & {
  /**
   * `input`: the same kind of step, given something else. `status`: the same call, which ended
   * otherwise. `output`: the same call and status, with another result. Absent where they are alike.
   */
  readonly difference?: "alone" | "input" | "status" | "output";
};

/** What became of a file in one run. A count of lines that is not known is absent. */
export type FileOutcome = Pick<ChangedFile, "fate" | "added" | "removed">;

/** A file that either run changed. */
export type ComparedFile = Pair<FileOutcome> & {
  /** Masked, and without the working folder or a long one that all the run's files share. */
  readonly path: string;
  /** `unknown`: both runs changed it, and one of them does not record the lines. */
  readonly verdict: "same" | "different" | "unknown";
};

/** Two runs, side by side. */
export type RunComparison = {
  readonly a: RunTotals;
  readonly b: RunTotals;
  /** Every request and call of both, in the order of each. The items are not masked. */
  readonly steps: readonly ComparedStep[];
  /** The index of the first call that only one run made, or that ended otherwise in the other. */
  readonly partsAt?: number;
  readonly files: readonly ComparedFile[];
  /** The two folders that were taken for one when paths were compared. Masked, and empty for none. */
  readonly folders: readonly [string, string];
};

type Run = ReturnType<typeof runOf>;

function runOf(turns: readonly Turn[], steps: readonly RunStep[], folder: string, tool: Describe) {
  const local = fromFolder(folder);
  const files = changedFiles(
    turns.flatMap(({ items }) => items),
    { describe: tool, redact: false },
  );
  return {
    steps: steps.map((step) => ({ step, keys: keysOf(step, tool, local) })),
    files: new Map(files.map((file) => [local(file.fullPath), file])),
    argumentsOf: (call: ToolItem) => argumentsOf(call, tool(call), local),
    resultOf: ({ output, error }: ToolItem) =>
      comparable([outputText(output) ?? output, error], local),
  };
}

function differenceOf(pair: Pair<Run["steps"][number]>, a: Run, b: Run) {
  if (!pair.a || !pair.b) return "alone";
  if (pair.a.keys[0] !== pair.b.keys[0]) return "input";

  const [first, second] = [pair.a.step.item, pair.b.step.item];
  if (first.type === "user" || second.type === "user") return undefined;

  // Two agents' tools take their own arguments, and word their own results.
  const isOneTool = first.name === second.name;
  if (isOneTool && a.argumentsOf(first) !== b.argumentsOf(second)) return "input";
  if (first.status !== second.status) return "status";
  return isOneTool && a.resultOf(first) !== b.resultOf(second) ? "output" : undefined;
}

function outcomeOf(file: ChangedFile | undefined): FileOutcome | undefined {
  return file && { fate: file.fate, added: file.added, removed: file.removed };
}

function verdictOf(a?: ChangedFile, b?: ChangedFile): ComparedFile["verdict"] {
  if (!a || !b) return "different";
  if (a.fate === "deleted" || b.fate === "deleted") return a.fate === b.fate ? "same" : "different";

  const isBlind = [...a.edits, ...b.edits].some(({ lines, isRough }) => isRough || !lines.length);
  if (isBlind) return "unknown";
  return changedLines(a.edits) === changedLines(b.edits) ? "same" : "different";
}

/**
 * Lines up the calls of two runs, which may come from different agents and formats, and gives the
 * differences in their files, failures, time and tokens.
 */
export function compareRuns(
  first: readonly Turn[],
  second: readonly Turn[],
  { tools, redact }: ToolOptions = {},
): RunComparison {
  const describe = weakly((call: ToolCall) => describeTool(call, { tools, redact: false }));
  const [stepsA, stepsB] = [stepsOf(first), stepsOf(second)];
  const [folderA, folderB] = workingFolders(pathsOf(stepsA, describe), pathsOf(stepsB, describe));
  const a = runOf(first, stepsA, folderA, describe);
  const b = runOf(second, stepsB, folderB, describe);

  const steps = align(a.steps, b.steps).map((pair): ComparedStep => ({
    a: pair.a?.step,
    b: pair.b?.step,
    difference: differenceOf(pair, a, b),
  }));

  // A result differs on nearly every run, by a time or an id, and a request is the user's doing.
  const partsAt = steps.findIndex(
    (step) =>
      (step.a ?? step.b)?.item.type === "tool" && step.difference && step.difference !== "output",
  );

  const files = [...new Set([...a.files.keys(), ...b.files.keys()])].toSorted().map((key) => {
    const [inA, inB] = [a.files.get(key), b.files.get(key)];
    const { path, fullPath } = inA ?? inB ?? {};
    return {
      path: maskedLine(key === fullPath && path ? path : key, redact),
      a: outcomeOf(inA),
      b: outcomeOf(inB),
      verdict: verdictOf(inA, inB),
    };
  });

  return {
    a: totalsOf(first),
    b: totalsOf(second),
    steps,
    partsAt: partsAt === -1 ? undefined : partsAt,
    files,
    folders: [maskedLine(folderA, redact), maskedLine(folderB, redact)],
  };
}
