import {
  asFields,
  asList,
  asNumber,
  asText,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { failureIn } from "../common/stated-failure.ts";
import { wordedStatus } from "../common/worded-failure.ts";

// A result's status is `completed` whatever happened, so the SDK's stock texts have to tell.
const THROWN =
  /^(?:An error occurred while (?:running the tool|parsing tool arguments)|Tool '.*' (?:timed out after \d|not found))/;
const IGNORED = "Multiple handoffs detected, ignoring this one.";
const REJECTED = "Tool execution was not approved.";

export function plain(output: unknown): unknown {
  const texts = (Array.isArray(output) ? output : [output]).map((part) => {
    const { type, text } = asFields(part);
    return type === "text" || type === "input_text" ? asText(text) : undefined;
  });
  return texts.length > 0 && !texts.includes(undefined) ? texts.join("\n") : output;
}

/**
 * An `errorFunction`, or a rejection in the app's own words, gives a text like any other. So a text
 * that does not say what it is shows only that the call returned.
 */
function textOutcome(name: string | undefined, text: string, returned: unknown): Outcome {
  const value = parsedOrText(text);
  const error = failureIn(value) ?? failureIn(returned);
  if (error) return { output: text, error };
  // An MCP tool's content comes as JSON, without the server's `isError`.
  const words = plain(value);
  if (typeof words !== "string") return { output: text };
  const status = wordedStatus(words, name);
  return { output: text, status, isUnconfirmed: !status || undefined };
}

/** Python gives the model a dict as its `repr`, and keeps the value itself, `returned`, on the run item. */
export function outcomeOf(raw: Fields, returned: unknown, isRejected: boolean): Outcome {
  const output = plain(raw["output"] ?? raw["result"] ?? returned);
  const commands = asList(output).map(asFields);
  const text = asText(output ?? "") ?? asText(commands[0]?.["stderr"]) ?? "";
  if (text === IGNORED) return { status: "cancelled", output };
  if (THROWN.test(text)) return { error: text };
  if (raw["status"] === "incomplete" && text === "aborted") return { status: "interrupted" };
  if (isRejected || text === REJECTED) return { status: "denied", output };
  if (raw["status"] === "failed" || raw["status"] === "error") return { status: "failed", output };
  if (raw["status"] === "incomplete") return { status: "interrupted", output };
  if (typeof output === "string" && asText(raw["type"])?.startsWith("function_call"))
    return textOutcome(asText(raw["name"]), output, returned);
  if (raw["type"] !== "shell_call_output") return { output };

  const ends = commands.map(({ outcome }) => asFields(outcome));
  const exitCode = ends.map((end) => asNumber(end["exitCode"] ?? end["exit_code"])).find(Boolean);
  const hasFailed = exitCode !== undefined || ends.some(({ type }) => type === "timeout");
  return { output, exitCode, status: hasFailed ? "failed" : undefined };
}
