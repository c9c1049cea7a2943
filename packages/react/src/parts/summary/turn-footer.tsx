"use client";

import { forwardRef, useContext } from "react";
import type { Turn } from "@stepfold/core";
import {
  durationOf,
  endedQuietly,
  finalAnswerOf,
  isLive,
  tokenTotals,
  workOf,
} from "@stepfold/core/internal";
import { ListChecks } from "lucide-react";
import { FeedbackHandler } from "../../headless/feedback/feedback-handler.ts";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { CopyButton } from "../../markdown/copy-button.tsx";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import { MessageActions } from "../messages/message-actions.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { footerLabels } from "../../headless/labels/footer-labels.ts";
import { SUMMARY_KEY } from "./summary-key.ts";

const useThumbs = onDemand(() => import("../feedback/thumbs.tsx"));
const useSummary = onDemand(() => import("./run-summary.tsx"));

export function hasFooter({ status, items, maxIterations }: Turn): boolean {
  if (isLive(status)) return !!maxIterations;
  return items.some((item) => item.type !== "user" && (item.type !== "notice" || item.reason));
}

/** The words of a footer, apart from how they are drawn, so that they can be searched. */
export function footerLine(
  { labels, layout, hideSummary }: Kit,
  words: typeof footerLabels,
  turn: Turn,
): string {
  if (hideSummary) return "";

  const { status, items, usage = {} } = turn;
  const live = isLive(status);
  const tokens = tokenTotals(usage);
  const used = words.tokens(tokens.total);
  // The header of a long turn's fold shows the duration and the number of calls already.
  const isFolded = layout !== "steps" && !!workOf(turn);
  const duration = !live && !isFolded && durationOf(turn);
  const calls = !isFolded && items.filter(({ type }) => type === "tool").length;

  const facts = [
    duration && labels.duration(duration),
    calls && words.calls(calls),
    tokens.total && (tokens.cachedPercent >= 1 ? words.cached(used, tokens.cachedPercent) : used),
    usage.cost !== undefined && words.cost(usage.cost, usage.currency ?? "USD"),
    // The line above already says that a turn was stopped.
    !live && !endedQuietly(status) && status !== "cancelled" && labels.endReason[status],
  ];

  return facts.filter(Boolean).join(labels.separator);
}

const Footer = forwardRef<HTMLDivElement, PartProps["Footer"]>(function Footer(
  { turn, className = "", children, ...props },
  ref,
) {
  const kit = useKit();
  const words = usePartLabels("footer", footerLabels);
  const live = isLive(turn.status);

  const { open, onOpenChange } = useChoice(SUMMARY_KEY, !!kit.debug && !live);
  const summary = useSummary(open && !kit.hideSummary);
  const Thumbs = useThumbs(!!useContext(FeedbackHandler))?.Thumbs;
  const answer = finalAnswerOf(turn);
  if (kit.hideSummary ? !answer : !open && !hasFooter(turn)) return null;

  return (
    <div {...props} ref={ref} className={`sf-footer ${className}`.trim()} data-sf="footer">
      <div className="sf-row">
        {answer?.type === "text" && (
          <MessageActions item={answer}>
            <CopyButton text={answer.text} label={words.copyAnswer} />
            {Thumbs && <Thumbs key={`${turn.id} ${answer.id}`} messageId={answer.id} />}
          </MessageActions>
        )}
        {!kit.hideSummary && (
          <button
            type="button"
            className="sf-copy"
            aria-label={words.summary}
            title={words.summary}
            aria-expanded={open}
            onClick={() => onOpenChange(!open)}
          >
            <Icon of={ListChecks} />
          </button>
        )}
        <span className="sf-note">{footerLine(kit, words, turn)}</span>
        {children}
      </div>
      {summary && <summary.RunSummary turn={turn} />}
      {summary === null && <p className="sf-note">{words.unavailable}</p>}
    </div>
  );
});

/** The quiet line under a turn. A live turn has one only for its progress, or when it is asked for. */
export const TurnFooter = slot("Footer", Footer, { retryOn: "turn" });
