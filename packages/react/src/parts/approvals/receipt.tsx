"use client";

import { type ToolCall } from "@stepfold/core";
import { maskedLine, mayHaveRun } from "@stepfold/core/internal";
import { TriangleAlert } from "lucide-react";
import type { Wait } from "../../headless/approvals/wait.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { receiptWords, type Settled } from "../../headless/wording/receipt-words.ts";
import { Clamp } from "../primitives/clamp.tsx";
import { Icon } from "../primitives/icon.tsx";
import { Target } from "../tools/tool-sentence.tsx";
import { Literal } from "../primitives/literal.tsx";

function Said({ text }: { text: string }) {
  return (
    <div className="sf-indent sf-said">
      <Clamp>
        <p className="sf-plain" dir="auto">
          <Literal text={text} revealed={false} prose />
        </p>
      </Clamp>
    </div>
  );
}

/** The one line that is left of a request that is over. If its call may have run, a card says so. */
export function Receipt({
  request,
  call,
  wait,
}: {
  request: Settled;
  call: ToolCall;
  wait: Wait | undefined;
}) {
  const kit = useKit();
  const { labels, redact } = kit;
  const { icon, verdict, tool, said, isLong } = receiptWords(kit, request, call);

  const row = (
    <div className="sf-row">
      <Icon of={icon} />
      <span className="sf-sentence">
        <span className="sf-verb">{verdict}</span> <Target tool={tool} />{" "}
        {said && !isLong && (
          <bdi className="sf-result" data-count>
            {maskedLine(said, redact)}
          </bdi>
        )}{" "}
        {wait && (
          <span className="sf-result" data-count>
            {labels.approval[wait]}
          </span>
        )}
      </span>
    </div>
  );
  if (!mayHaveRun(call, request)) {
    return (
      <>
        {row}
        {isLong && <Said text={said} />}
      </>
    );
  }

  return (
    <div className="sf-card" data-sf="may-have-run">
      <div className="sf-card-title">
        <Icon of={TriangleAlert} />
        <span>{labels.mayHaveRun.title}</span>
      </div>
      <p className="sf-card-text">{labels.mayHaveRun.advice}</p>
      {row}
    </div>
  );
}
