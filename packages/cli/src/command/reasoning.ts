import {
  approvalMethods,
  decisionLog,
  type DecisionLog,
  type ToolDecision,
  type ToolStatus,
  type Turn,
} from "@stepfold/core";
import {
  formatDuration,
  maskedHead,
  maskingFor,
  selectionProblems,
  selectTurns,
} from "@stepfold/core/internal";
import { paint, plain, print, safeJson, UsageError, type Style } from "../terminal/terminal.ts";

const PARAMETERS_LIMIT = 300;

const COLOURS: Partial<Record<ToolStatus, Style>> = {
  succeeded: "green",
  failed: "red",
  denied: "red",
};

const SOURCES: Record<ToolDecision["rationaleSource"], string> = {
  host: "(from the host)",
  arguments: "(from the arguments)",
  text: "(said just before)",
  none: "",
};

function parametersOf({ parameters }: ToolDecision): string | undefined {
  if (parameters === null) return undefined;
  const { text, omitted } = maskedHead(safeJson(parameters), PARAMETERS_LIMIT, false);
  return omitted > 0 ? `${text}… (${omitted} more characters in --json)` : text;
}

function approvalOf({ approvalMethod, approvalStatus, deniedBy }: ToolDecision) {
  if (approvalMethod) return approvalMethods[approvalMethod].displayName;
  return deniedBy ? `denied by ${deniedBy}` : approvalStatus;
}

function describe(decision: ToolDecision, index: number): string {
  const { outcome, durationMs, parentCallId } = decision;
  const heading = [
    paint("bold", `${index + 1}. ${plain(decision.tool)}`),
    paint(COLOURS[outcome] ?? "yellow", outcome),
    decision.mayHaveRun && paint("yellow", "may have run"),
    durationMs !== undefined && paint("dim", formatDuration(durationMs)),
    parentCallId !== undefined && paint("dim", "in a subagent"),
  ];

  const fields = Object.entries({
    Rationale: `${decision.rationale} ${SOURCES[decision.rationaleSource]}`,
    Considered: decision.alternatives?.join("; "),
    Parameters: parametersOf(decision),
    Approval: approvalOf(decision),
    Result: decision.result,
    Error: decision.error,
  }).flatMap(([name, text]) =>
    text ? `   ${paint("dim", name.padEnd(10))}  ${plain(text).trim()}` : [],
  );

  return [heading.filter(Boolean).join("  "), ...fields].join("\n");
}

function describeLog(log: DecisionLog & { turn: number }, count: number): string {
  const heading = `${paint("bold", `Turn ${log.turn} of ${count}`)}\n${plain(log.narrative)}`;
  return [heading, ...log.decisions.map(describe)].join("\n\n");
}

/** Prints the logs that the argument picks. As JSON, each is what the API gives. */
export function printReasoning(
  threadId: string,
  turns: readonly Turn[],
  argument: string,
  asJson: boolean,
): void {
  const selection = selectTurns(turns, argument);
  if ("problem" in selection) {
    throw new UsageError(selectionProblems[selection.problem](argument, turns.length));
  }

  const redact = maskingFor(turns, undefined);
  const logs = selection.picked.map(({ number, turn }) => ({
    threadId,
    turn: number,
    ...decisionLog(turn, { redact }),
  }));

  if (asJson) print(safeJson(argument.toLowerCase() === "all" ? logs : logs[0], 2));
  else print(logs.map((log) => describeLog(log, turns.length)).join("\n\n"));
}
