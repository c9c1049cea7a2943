import { asFields, asText } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { failureIn } from "../common/stated-failure.ts";

const DENIAL = /User (?:denied execution|did not allow tool call)/;

/** A command that fails still has the status `success`. Gemini CLI puts its code after its output. */
export function withExitCode(name: unknown, outcome: Outcome): Outcome {
  if (name !== "run_shell_command") return outcome;
  const code = [...(asText(outcome.output) ?? "").matchAll(/^Exit Code: (-?\d\d*)$/gm)].at(-1)?.[1];
  if (code === undefined) return outcome;
  return { ...outcome, exitCode: Number(code), ...(code !== "0" && { status: "failed" }) };
}

/** Gemini CLI cancels a call both when it is stopped and when it is denied. */
export function asCancelled(outcome: Outcome): Outcome {
  const words = outcome.error ?? asText(outcome.output) ?? "";
  return { ...outcome, status: DENIAL.test(words) ? "denied" : "cancelled" };
}

export function outcomeOf(response: unknown): Outcome {
  const fields = asFields(response);
  const isAlone = Object.keys(fields).length === 1;
  const error = failureIn(response);
  if (error === undefined)
    return { output: isAlone ? (fields["output"] ?? fields["result"] ?? response) : response };

  const failure = { error, output: isAlone ? undefined : response };
  return error.startsWith("[Operation Cancelled]") ? asCancelled(failure) : failure;
}
