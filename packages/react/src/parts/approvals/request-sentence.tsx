"use client";

import type { ToolCall } from "@stepfold/core";
import { useKit } from "../../headless/provider/kit.ts";
import { requestWords } from "../../headless/wording/request-words.ts";

/** What a card says that the agent wants: "The agent wants to refund payment pi_3Nx". */
export function RequestSentence({ call }: { call: ToolCall }) {
  const { sentence, target, realName } = requestWords(useKit(), call);

  return (
    <p className="sf-card-text sf-request" data-sf="approval-sentence">
      <span>
        {sentence}
        {target && (
          <>
            {" "}
            <bdi className="sf-target">{target}</bdi>
          </>
        )}
      </span>
      {realName && (
        <>
          {" "}
          <code dir="ltr">{realName}</code>
        </>
      )}
    </p>
  );
}
