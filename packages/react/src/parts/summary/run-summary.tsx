"use client";

import { decisionLog, type Turn } from "@stepfold/core";
import {
  changeWords,
  deedsOf,
  exportWords,
  narrate,
  turnToMarkdown,
} from "@stepfold/core/internal";
import { useDeferredValue, useMemo } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { Decisions } from "./decisions.tsx";
import { Figures } from "./figures.tsx";
import { footerLabels } from "../../headless/labels/footer-labels.ts";
import { noticeLabels } from "../../headless/labels/content-labels.ts";
import { summaryLabels } from "../../headless/labels/summary-labels.ts";
import { Waterfall } from "./waterfall.tsx";

function Summary({ turn }: { turn: Turn }) {
  const { tools, redact, labels: base } = useKit();
  const labels = usePartLabels("summary", summaryLabels);
  const { summary: name } = usePartLabels("footer", footerLabels);
  const wording = {
    ...base,
    notice: usePartLabels("notice", noticeLabels),
    export: usePartLabels("export", exportWords),
    changes: usePartLabels("changes", changeWords),
  };

  const { narrative, decisions } = useMemo(
    () =>
      decisionLog(turn, {
        tools,
        redact,
        narrative: (plain) =>
          labels.narrative(
            narrate(plain, { tools, redact, withFigures: false }),
            plain,
            deedsOf(plain, { tools, redact }, base),
          ),
      }),
    [turn, tools, redact, labels, base],
  );

  return (
    <div className="sf-summary" data-sf="summary" role="group" aria-label={name}>
      <div className="sf-narrative">
        <p dir="auto" data-sf="narrative">
          {narrative}
        </p>
        <CopyButton
          text={() => turnToMarkdown(turn, { redact, labels: wording })}
          label={labels.copyMarkdown}
        />
      </div>
      <Figures turn={turn} />
      <Waterfall turn={turn} />
      <Decisions decisions={decisions} turn={turn} />
    </div>
  );
}

/** What a turn's footer opens: the narrative, the figures, the waterfall and the decision log. */
export function RunSummary({ turn }: { turn: Turn }) {
  const { unavailable } = usePartLabels("footer", footerLabels);
  const settled = useDeferredValue(turn);

  return (
    <Boundary subject={settled} fallback={() => <p className="sf-note">{unavailable}</p>}>
      <Summary turn={settled} />
    </Boundary>
  );
}
