import { approvalOf, mayHaveRun } from "../timeline/links.ts";
import { methodOf } from "../approvals/methods.ts";
import { jsonText, masked, type Masking } from "../display/masked-text.ts";
import type { ApprovalMethod, ApprovalStatus } from "../timeline/approval.ts";
import { parseExact } from "../timeline/exact-json.ts";
import type { ToolItem } from "../timeline/item.ts";
import { durationOf, isBlank } from "../timeline/progress.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { Turn } from "../timeline/turn.ts";
import { askHost, type ToolOptions } from "../tools/describe-tool.ts";
import { failureReason, shortResult, shortResultWords } from "../tools/short-result.ts";
import { bounded } from "./bounded.ts";
import { maskingFor } from "../secrets/secret-reader.ts";
import { maskedData } from "./masked-data.ts";
import { narrate } from "./narrative.ts";
import { withRationales, type Rationale, type RationaleSource } from "./rationale.ts";
import { withoutReasoning, withoutThinking } from "./without-reasoning.ts";

/** One tool call: why it was made and what came of it. What is unknown is left undefined. */
export type ToolDecision = {
  readonly callId: string;
  /** Inside a subagent: the call that started it. */
  readonly parentCallId?: string;
  /** The tool's real name. */
  readonly tool: string;
  /** At most 500 characters. Where there is none, a sentence that says so. */
  readonly rationale: string;
  readonly rationaleSource: RationaleSource;
  /** The arguments as plain JSON data, or `null` where there are none to show. */
  readonly parameters: unknown;
  readonly outcome: ToolStatus;
  /** It was allowed and no result came, so it may have taken effect whatever its `outcome`. */
  readonly mayHaveRun?: boolean;
  /** One line about the result of a call that succeeded. */
  readonly result?: string;
  /** One line about why any other call did not. */
  readonly error?: string;
  readonly durationMs?: number;
  /** Where the request for permission stands, if one was made. */
  readonly approvalStatus?: ApprovalStatus;
  readonly approvalMethod?: ApprovalMethod;
  readonly deniedBy?: "user" | "policy";
  /** What the agent considered instead, where the host reported it: the first 20. */
  readonly alternatives?: readonly string[];
};

/** What a turn decided, masked, and with no reasoning text. */
export type DecisionLog = {
  /** The goal, the steps and the outcome, in at most 1,000 characters. */
  readonly narrative: string;
  /** In the order of the calls. */
  readonly decisions: readonly ToolDecision[];
};

/** The options of `decisionLog`. */
export type DecisionLogOptions = ToolOptions & {
  /** The host's own narrative, which is masked and bounded too. It sees no reasoning. */
  readonly narrative?: (turn: Turn) => string | undefined;
};

const NARRATIVE_LIMIT = 1000;
const RATIONALE_LIMIT = 500;
const MOST_ALTERNATIVES = 20;

function parametersOf({ input, inputText }: ToolItem, masking: Masking): unknown {
  const value = input ?? inputText ?? null;
  return masking === false
    ? parseExact(jsonText(value) || "null", String)
    : maskedData(value, masking);
}

function resultOf(call: ToolItem, options: ToolOptions): string | undefined {
  const short = shortResult(call, options);
  return short && (short.type === "text" ? short.text : shortResultWords[short.type](short.count));
}

function decide(call: ToolItem, why: Rationale, turn: Turn, options: ToolOptions): ToolDecision {
  const { redact } = options;
  const approval = approvalOf(call, turn);
  const hasError = call.status === "failed" || (call.status !== "succeeded" && !!call.error);
  const error = hasError ? failureReason(call, redact) : "";
  const refusal = call.status === "denied" ? approval?.reason : undefined;

  return {
    callId: masked(call.callId, redact),
    tool: masked(call.name, redact),
    rationale: bounded(why.text, RATIONALE_LIMIT, redact),
    rationaleSource: why.source,
    parameters: parametersOf(call, redact),
    outcome: call.status,
    mayHaveRun: mayHaveRun(call, approval) || undefined,
    result: call.status === "succeeded" ? resultOf(call, options) : undefined,
    error: refusal ? bounded(refusal, RATIONALE_LIMIT, redact) : error || undefined,
    // Two equal times come from one record, and say nothing of how long the work took.
    durationMs: durationOf(call) || undefined,
    approvalStatus: approval?.questions ? undefined : approval?.status,
    approvalMethod: methodOf(call, approval),
    deniedBy: call.deniedBy,
    alternatives: call.alternatives
      ?.filter((text) => !isBlank(text))
      .slice(0, MOST_ALTERNATIVES)
      .map((text) => bounded(text, RATIONALE_LIMIT, redact)),
  };
}

/** A turn's narrative alone. */
export function narrativeOf(given: Turn, options: DecisionLogOptions): string {
  return tell({ ...given, items: withoutReasoning(given.items) }, options);
}

function tell(turn: Turn, options: DecisionLogOptions): string {
  const own = withoutThinking(askHost(() => options.narrative?.(turn), undefined) ?? "");
  return bounded(isBlank(own) ? narrate(turn, options) : own, NARRATIVE_LIMIT, options.redact);
}

/** Derives a turn's decision log from its facts. It calls no model, and invents nothing. */
export function decisionLog(given: Turn, settings: DecisionLogOptions = {}): DecisionLog {
  const options = { ...settings, redact: maskingFor([given], settings.redact) };
  const turn = { ...given, items: withoutReasoning(given.items) };
  const calls = withRationales(turn.items);
  const callIds = new Map<string | undefined, string>(
    calls.map(([{ id, callId }]) => [id, masked(callId, options.redact)]),
  );

  return {
    narrative: tell(turn, options),
    decisions: calls.map(([call, why]) => ({
      ...decide(call, why, turn, options),
      parentCallId: callIds.get(call.parentId),
    })),
  };
}
