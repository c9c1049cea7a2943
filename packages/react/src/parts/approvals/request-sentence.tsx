"use client";

import type { ToolCall } from "@stepfold/core";
import { lookUp, maskedLine, toolDeed } from "@stepfold/core/internal";
import { useKit } from "../../headless/provider/kit.ts";

/** A longer target is no name, and is left to the arguments below, which show it whole. */
const NAME_LENGTH = 80;

/** What a card says that the agent wants: "The agent wants to refund payment pi_3Nx". */
export function RequestSentence({ call }: { call: ToolCall }) {
  const { labels, describe, tools, redact } = useKit();
  const tool = describe(call);
  const label = maskedLine(tool.label, redact);

  const isUnknown = tool.action === "other";
  const isHosts = lookUp(tools, call.name)?.target !== undefined;
  const namesTarget =
    !tool.isSummary && (isHosts || (isUnknown && tool.target.length <= NAME_LENGTH));

  // A host's verb alone, such as "check", needs a target to follow it.
  const hasDeed = isUnknown && (!tool.words || (namesTarget && tool.target !== ""));
  const deed = hasDeed ? toolDeed(tool, labels) : undefined;

  return (
    <p className="sf-card-text sf-request" data-sf="approval-sentence">
      <span>
        {labels.approvalSentence[tool.kind](label, deed)}
        {namesTarget && tool.target && (
          <>
            {" "}
            <bdi className="sf-target">{tool.target}</bdi>
          </>
        )}
      </span>
      {/* Two tools can read alike, so consent is given to the real name. */}
      {label.toLowerCase() !== call.name.toLowerCase() && (
        <>
          {" "}
          <code dir="ltr">{maskedLine(call.name, redact)}</code>
        </>
      )}
    </p>
  );
}
