"use client";

import type { PlanEntry, PlanItem } from "@stepfold/core";
import { masked } from "@stepfold/core/internal";
import { Circle, CircleDot } from "lucide-react";
import { forwardRef, memo } from "react";
import { useRowChoice } from "../../headless/open-state/use-open-state.ts";
import type { PartProps } from "../../headless/props/slot-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { Markdown } from "../../markdown/markdown.tsx";
import { useKit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { planLabels } from "../../headless/labels/content-labels.ts";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";

const ICONS = {
  pending: Circle,
  "in-progress": CircleDot,
  completed: "check",
  cancelled: "slash",
} as const;

export function PlanEntries({ entries }: { entries: readonly PlanEntry[] }) {
  const { redact } = useKit();
  const labels = usePartLabels("plan", planLabels);

  return (
    <ul className="sf-plan">
      {entries.map(({ text, status }, index) => (
        <li key={index} data-entry={status}>
          <Icon of={ICONS[status]} />
          <span className="sf-hidden">{labels[status]} </span>
          <bdi>{masked(text, redact)}</bdi>
        </li>
      ))}
    </ul>
  );
}

const PlanRow = forwardRef<HTMLDivElement, PartProps["Plan"]>(function PlanRow(
  { item: { entries, markdown }, className, ...props },
  ref,
) {
  const { redact } = useKit();
  const labels = usePartLabels("plan", planLabels);
  const done = entries.filter(({ status }) => status === "completed").length;

  const header = (
    <>
      <Icon of="list" />
      <span className="sf-sentence">
        <span className="sf-verb">{labels.title}</span>{" "}
        {entries.length > 0 && (
          <span className="sf-result">{labels.progress(done, entries.length)}</span>
        )}
      </span>
      <Chevron />
    </>
  );

  return (
    <Fold {...props} ref={ref} className={classes("", className)} data-sf="plan" header={header}>
      <div className="sf-indent">
        {markdown && <Markdown text={masked(markdown, redact)} />}
        {entries.length > 0 && <PlanEntries entries={entries} />}
      </div>
    </Fold>
  );
});

const Slot = slot("Plan", PlanRow, { retryOn: "item" });

/** A to-do list that updates in place. */
export const Plan = memo(function Plan({ item }: { item: PlanItem }) {
  return <Slot {...useRowChoice(item)} item={item} />;
});
