import type { ToolCall } from "@stepfold/core";
import { lookUp, maskedLine, toolDeed } from "@stepfold/core/internal";
import type { Kit } from "../provider/kit.ts";

/** A longer target is no name, and is left to the arguments below, which show it whole. */
const NAME_LENGTH = 80;

/**
 * A name of only these words repeats the sentence: "Command execution wants to run a command".
 * "Edit" and "Write" alone do not, since theirs is "wants to change a file".
 */
const KIND_WORDS =
  /^(?!edit$|write$)(?:(?:change|command|delete|edit|exec|execute|execution|fetch|file|move|read|run|search|web|write) ?)+$/i;

/** What a card says that the agent wants: "The agent wants to refund payment", and "pi_3Nx". */
export function requestWords({ labels, describe, tools, redact }: Kit, call: ToolCall) {
  const tool = describe(call);
  const label = maskedLine(tool.label, redact);

  const isUnknown = tool.action === "other";
  const isHosts = lookUp(tools, call.name)?.target !== undefined;
  const namesTarget =
    !tool.isSummary && (isHosts || (isUnknown && tool.target.length <= NAME_LENGTH));

  // A host's verb alone, such as "check", needs a target to follow it.
  const hasDeed = isUnknown && (!tool.words || (namesTarget && tool.target !== ""));
  const deed = hasDeed ? toolDeed(tool, labels) : undefined;

  const subject = tool.kind !== "other" && KIND_WORDS.test(label) ? labels.approval.agent : label;

  return {
    sentence: labels.approvalSentence[tool.kind](subject, deed),
    target: namesTarget ? tool.target : "",
    // Two tools can read alike, so consent is given to the real name.
    realName:
      subject.toLowerCase() === call.name.toLowerCase() ? "" : maskedLine(call.name, redact),
  };
}
