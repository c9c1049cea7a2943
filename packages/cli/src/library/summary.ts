import {
  describeTool,
  type RedactOptions,
  type ToolCall,
  type Turn,
  type TurnStatus,
} from "@stepfold/core";
import { changedFiles, durationOf, endedQuietly, maskedLine } from "@stepfold/core/internal";
import { lastTimeOf } from "../sources/reading.ts";
import type { Look } from "./thread.ts";

/** A session's row in the list. All of it is masked. */
export type Summary = {
  /** The start of its first request. */
  readonly title: string;
  readonly project?: string;
  readonly format?: string;
  /** When it last did anything: by its own times, or else by its file's. */
  readonly at: number;
  /** Of its turns together, so the time between them does not count. */
  readonly durationMs?: number;
  readonly turnCount: number;
  readonly failedCalls: number;
  readonly changedFiles: number;
  /** That of its last turn, unless it simply ended. `still`: nobody knows whether it runs. */
  readonly status?: TurnStatus | "still";
};

/** The files are only counted, so no time is spent on masking their names. */
const COUNTING = {
  redact: false,
  describe: (call: ToolCall) => describeTool(call, { redact: false }),
} as const;

/** `/clear` or `/model opus` says nothing of what a session is about. */
const isCommand = (text: string) => /^\/[\w:-]+(?: \S+)?\s*$/.test(text);

function requestOf(turns: readonly Turn[]): string {
  const requests = turns.flatMap(({ items }) =>
    items.flatMap((item) => (item.type === "user" && !item.parentId && item.text.trim()) || []),
  );
  return requests.find((text) => !isCommand(text)) ?? requests[0] ?? "";
}

export function summaryOf({ reading, state, modifiedAt }: Look, redact: RedactOptions): Summary {
  const { turns, project, format } = reading;
  const items = turns.flatMap((turn) => turn.items);
  const status = turns.at(-1)?.status;
  const isInDoubt = state === "still" && status === "running";
  const files = changedFiles(items, COUNTING);

  // A piece of a text keeps all of that text in memory, and a copy does not.
  return structuredClone({
    title: maskedLine(requestOf(turns), redact),
    project: project && maskedLine(project, redact),
    format,
    at: lastTimeOf(reading) ?? modifiedAt,
    durationMs: turns.reduce((sum, turn) => sum + (durationOf(turn) ?? 0), 0) || undefined,
    turnCount: turns.length,
    failedCalls: items.filter((item) => item.type === "tool" && item.status === "failed").length,
    changedFiles: files.length,
    status: isInDoubt ? "still" : status && endedQuietly(status) ? undefined : status,
  });
}
