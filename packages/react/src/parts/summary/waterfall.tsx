"use client";

import type { Turn } from "@stepfold/core";
import { useMemo } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { summaryLabels } from "../../headless/labels/summary-labels.ts";
import { timeSpans, type Span } from "./time-spans.ts";

/** Thinking, tools and waiting on one time axis. The totals say in words what the bars show. */
export function Waterfall({ turn }: { turn: Turn }) {
  const { labels: base, describe } = useKit();
  const labels = usePartLabels("summary", summaryLabels);
  const { tracks, start, end } = useMemo(() => timeSpans(turn), [turn]);
  if (tracks.length === 0) return null;

  const share = (ms: number) => `${(ms * 100) / (end - start)}%`;

  function bar({ item, from, to }: Span) {
    const name = item.type === "tool" ? describe(item).label + base.separator : "";
    return (
      <i
        key={item.id}
        title={name + base.duration(to - from)}
        style={{ insetInlineStart: share(from - start), inlineSize: share(to - from) }}
      />
    );
  }

  return (
    <div data-sf="waterfall" role="group" aria-label={labels.waterfall}>
      <p className="sf-note">{labels.waterfall}</p>
      {tracks.map(({ activity, lanes, totalMs }) => (
        <div key={activity} className="sf sf-track" data-activity={activity}>
          <span>{labels.spans[activity]}</span>
          <div aria-hidden>
            {lanes.map((lane) => (
              <div key={lane[0]?.item.id}>{lane.map(bar)}</div>
            ))}
          </div>
          <span className="sf-time">{base.duration(totalMs)}</span>
        </div>
      ))}
    </div>
  );
}
