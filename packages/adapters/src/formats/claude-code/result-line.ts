import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { failureOf } from "../../writer/endings.ts";
import { errorText } from "../common/error-text.ts";
import { stopEnding } from "../anthropic/endings.ts";
import { usageOf } from "../anthropic/usage.ts";
import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, COMPLETED, INTERRUPTED, type Ending } from "../../writer/turn-tracker.ts";
import type { Session } from "./session.ts";
import { readDenial } from "./tool-results.ts";

/** By `terminal_reason`, or else by `subtype`. */
const REASONS: Record<string, EndReason> = {
  aborted_streaming: "cancelled",
  aborted_tools: "cancelled",
  max_turns: "max-iterations",
  error_max_turns: "max-iterations",
  five_hour_line_reached: "rate-limited",
};

/** The endings that a failed request gives. The result that repeats one knows less about it. */
const FAILURES = new Set<EndReason>(["error", "rate-limited", "timeout", "max-tokens", "refused"]);

const HOOK_STOPS = new Set<unknown>(["hook_stopped", "stop_hook_prevented"]);

/** Neither the user nor the model ended the run, and nothing failed. */
export function stoppedByHook(cause: string | undefined): Ending {
  return { reason: "interrupted", message: `A hook stopped the run${cause ? `: ${cause}` : "."}` };
}

export function readResult(session: Session, line: Fields): void {
  const { writer } = session;
  const ending = endingOf(line, writer.turn.isOpen ? writer.turn.ending : INTERRUPTED);
  session.enter();
  writer.endModelCall();

  for (const denial of asList(line["permission_denials"])) readDenial(session, asFields(denial));
  reportUsage(session, line);

  // With `--output-format json`, the result is all there is.
  const answer = ending.reason === "completed" && !session.hasText && asText(line["result"]);
  if (answer) writer.text(answer, session.uuid ?? "result");

  writer.turn.touch(writer.at);
  // The wait for a deferred call is meant to outlast the process.
  session.close(ending, Boolean(line["deferred_tool_use"]));
}

function endingOf(result: Fields, soFar: Ending): Ending {
  const subtype = asText(result["subtype"]) ?? "success";
  const stated =
    lookUp(REASONS, asText(result["terminal_reason"]) ?? "") ?? lookUp(REASONS, subtype);
  if (stated === "cancelled") return CANCELLED;

  const errors = asList(result["errors"]).map(errorText);
  const message = errors.join("\n") || asText(result["result"]);
  if (stated) return { reason: stated, message };

  if (soFar.reason === "cancelled") return soFar;
  if (HOOK_STOPS.has(result["terminal_reason"])) return stoppedByHook(errors.join("\n"));

  // A refusal is flagged as an error too.
  const stop = stopEnding(result);
  if (stop?.reason === "refused") return { ...stop, message: stop.message ?? soFar.message };
  if (subtype === "success" && result["is_error"] !== true) return stop ?? COMPLETED;

  const failure = failureOf({ status: result["api_error_status"], message: message || subtype });
  return failure.reason === "error" && FAILURES.has(soFar.reason) ? soFar : failure;
}

function reportUsage(session: Session, result: Fields): void {
  // A run that was stopped, or that crashed, reports zeros.
  const usage = usageOf(result["usage"]);
  if (usage && Object.values(usage).some(Boolean)) session.writer.usage({ total: true, ...usage });

  const cost = session.costs.shareOf(result);
  if (cost !== undefined) session.writer.usage({ cost });
}
