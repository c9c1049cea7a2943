import { asFields, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";

// A result's status is `completed` whatever happened, so the SDK's stock texts have to tell.
const THROWN = /^An error occurred while (?:running the tool|parsing tool arguments)/;
const REJECTED = "Tool execution was not approved.";

function plain(output: unknown): unknown {
  const texts = (Array.isArray(output) ? output : [output]).map((part) => {
    const { type, text } = asFields(part);
    return type === "text" || type === "input_text" ? asText(text) : undefined;
  });
  return texts.length > 0 && !texts.includes(undefined) ? texts.join("\n") : output;
}

export function outcomeOf(raw: Fields, isRejected: boolean): Outcome {
  const output = plain(raw["output"]);
  const commands = asList(output).map(asFields);
  const text = asText(output ?? "") ?? asText(commands[0]?.["stderr"]) ?? "";
  if (isRejected || text === REJECTED) return { status: "denied", output };
  if (THROWN.test(text)) return { error: text };
  if (raw["status"] === "failed") return { status: "failed", output };
  if (raw["status"] === "incomplete") return { status: "interrupted", output };
  if (raw["type"] !== "shell_call_output") return { output };

  const ends = commands.map(({ outcome }) => asFields(outcome));
  const exitCode = ends.map((end) => asNumber(end["exitCode"] ?? end["exit_code"])).find(Boolean);
  const hasFailed = exitCode !== undefined || ends.some(({ type }) => type === "timeout");
  return { output, exitCode, status: hasFailed ? "failed" : undefined };
}
