"use client";

import { summarizeTurn, type Turn } from "@stepfold/core";
import { isLive, maskedLine } from "@stepfold/core/internal";
import type { ReactNode } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { Elapsed } from "../primitives/elapsed.tsx";
import { footerLabels } from "../../headless/labels/footer-labels.ts";
import { summaryLabels, type Figure } from "../../headless/labels/summary-labels.ts";

/** The figures that are known. A count of nothing is left out, and so is one that repeats another. */
export function Figures({ turn }: { turn: Turn }) {
  const { labels: base, redact } = useKit();
  const labels = usePartLabels("summary", summaryLabels);
  const { cost } = usePartLabels("footer", footerLabels);

  const summary = summarizeTurn(turn);
  const { startedAt, endedAt, durationMs, iterations, toolCalls: calls } = summary;
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = summary;
  const { maxIterations: maximum } = turn;
  const live = isLive(turn.status);
  const count = (value: number) => value > 0 && labels.number(value);
  // A sum of one part would only repeat it.
  const sum = (...parts: number[]) =>
    parts.filter(Boolean).length > 1 && count(parts.reduce((all, part) => all + part));

  const progress = !!maximum && (
    <>
      {labels.progress(iterations, maximum)}
      {live && (
        <progress
          max={100}
          value={summary.progressPercent}
          aria-label={labels.figures.iterations}
        />
      )}
    </>
  );
  const ticking = startedAt !== undefined && <Elapsed timing={{ startedAt }} running />;

  const figures: readonly (readonly [Figure, ReactNode])[] = [
    ["status", base.endReason[summary.endReason]],
    ["model", turn.model && maskedLine(turn.model, redact)],
    ["started", startedAt !== undefined && labels.time(startedAt)],
    ["ended", !live && endedAt !== undefined && labels.time(endedAt)],
    ["duration", live ? ticking : !!durationMs && base.duration(durationMs)],
    ["iterations", progress || count(iterations)],
    ["total", labels.number(calls.total)],
    ["executed", calls.executed < calls.total && sum(calls.executed - calls.failed, calls.failed)],
    ["succeeded", calls.succeeded < calls.total && count(calls.succeeded)],
    ["failed", count(calls.failed)],
    ["successRate", calls.failed > 0 && calls.succeeded > 0 && labels.percent(calls.successRate)],
    ["attempted", sum(calls.approved, calls.autoApproved)],
    ["approved", count(calls.approved)],
    ["autoApproved", count(calls.autoApproved)],
    ["denied", count(calls.denied)],
    ["blocked", count(calls.blocked)],
    ["inputTokens", count(inputTokens)],
    ["outputTokens", count(outputTokens)],
    ["cacheReadTokens", count(cacheReadTokens)],
    ["cacheWriteTokens", count(cacheWriteTokens)],
    ["totalTokens", sum(inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens)],
    ["cost", summary.cost !== undefined && cost(summary.cost, turn.usage?.currency ?? "USD")],
  ];

  return (
    <dl data-sf="figures">
      {figures.map(
        ([name, value]) =>
          value && (
            <div key={name} data-figure={name}>
              <dt className="sf-note">{labels.figures[name]}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
