import { memo, useState, type Ref } from "react";
import { ToolRow } from "stepfold";
import type { ComparedStep, RunComparison, RunStep } from "stepfold/core";
import { useLanguage } from "../languages/language.ts";
import { RunName, SIDES, type Side } from "./run-name.tsx";

const isAlike = ({ difference }: ComparedStep) => !difference || difference === "output";
const hasFailed = (step?: RunStep) => step?.item.type === "tool" && step.item.status === "failed";

const FILTERS = {
  all: () => true,
  differences: (step: ComparedStep) => !isAlike(step),
  failures: ({ a, b }: ComparedStep) => hasFailed(a) || hasFailed(b),
};

export type Filter = keyof typeof FILTERS;

const FILTER_NAMES: readonly Filter[] = ["all", "differences", "failures"];

/** A long stretch of steps that are alike shows only this many at each end. */
const CONTEXT = 3;
const PAGE = 200;

/** A step to draw, or with `hidden` the start of that many that are folded away. */
type Line = { readonly at: number; readonly step: ComparedStep; readonly hidden?: number };

function folded(lines: readonly Line[], opened: ReadonlySet<number>): Line[] {
  const stretches: Line[][] = [];
  for (const line of lines) {
    const last = stretches.at(-1);
    if (last?.[0] && isAlike(last[0].step) && isAlike(line.step)) last.push(line);
    else stretches.push([line]);
  }

  return stretches.flatMap((stretch) => {
    const [first, ...others] = stretch.slice(CONTEXT, -CONTEXT);
    if (!first || others.length < CONTEXT || opened.has(first.at)) return stretch;

    const fold = { ...first, hidden: others.length + 1 };
    return [...stretch.slice(0, CONTEXT), fold, ...stretch.slice(-CONTEXT)];
  });
}

function Cell({ side, step }: { side: Side; step?: RunStep }) {
  const { number } = useLanguage();
  if (!step) return <div className="cell" data-empty />;
  const { item, depth } = step;

  return (
    <div className="cell">
      <RunName side={side} />
      <span className="number">{item.type === "tool" && number(step.number)}</span>
      {item.type === "tool" ? (
        <ToolRow call={item} style={{ marginInlineStart: `${Math.min(depth, 4)}rem` }} />
      ) : (
        <details>
          <summary dir="auto">{item.text.slice(0, 200)}</summary>
          <p dir="auto">{item.text}</p>
        </details>
      )}
    </div>
  );
}

const Step = memo(function Step({ step }: { step: ComparedStep }) {
  const { onlyIn, differences, same } = useLanguage().words.comparison;
  const { a, b, difference } = step;
  const remark =
    difference === "alone" ? onlyIn(a ? "A" : "B") : difference ? differences[difference] : same;

  return (
    <div className="step" data-difference={difference}>
      <Cell side="a" step={a} />
      <Cell side="b" step={b} />
      <span className="remark">{remark}</span>
    </div>
  );
});

type StepListProps = {
  comparison: RunComparison;
  filter: Filter;
  onFilter: (filter: Filter) => void;
  partingRef: Ref<HTMLHeadingElement>;
};

/** The requests and calls of both runs, each beside its counterpart. */
export function StepList({ comparison, filter, onFilter, partingRef }: StepListProps) {
  const { steps, partsAt } = comparison;
  const { words, labels, number } = useLanguage();
  const { rows, filters, partHere, showAlike, nothing } = words.comparison;
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const [limit, setLimit] = useState(PAGE);

  const kept = steps.flatMap((step, at) => (FILTERS[filter](step) ? { step, at } : []));
  const lines: Line[] = filter === "all" ? folded(kept, opened) : kept;
  const shown = lines.slice(0, limit + lines.findIndex(({ at }) => at === partsAt) + 1);

  return (
    <section className="steps">
      <header>
        <h2>{rows.calls}</h2>
        <div role="group" aria-label={rows.calls}>
          {FILTER_NAMES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === filter}
              onClick={() => onFilter(name)}
            >
              {filters[name]}
            </button>
          ))}
        </div>
      </header>
      <div className="step columns" aria-hidden>
        {SIDES.map((side) => (
          <RunName key={side} side={side} />
        ))}
      </div>

      <ol>
        {shown.map(({ at, step, hidden }) => (
          <li key={at}>
            {at === partsAt && (
              <h3 ref={partingRef} tabIndex={-1}>
                {partHere}
              </h3>
            )}
            {hidden ? (
              <button
                type="button"
                className="more"
                onClick={() => setOpened(new Set(opened).add(at))}
              >
                {showAlike(number(hidden))}
              </button>
            ) : (
              <Step step={step} />
            )}
          </li>
        ))}
      </ol>
      {lines.length === 0 && <p className="unknown">{nothing}</p>}
      {shown.length < lines.length && (
        <button type="button" className="more" onClick={() => setLimit(limit + PAGE)}>
          {labels.changes.showMore(Math.min(PAGE, lines.length - shown.length))}
        </button>
      )}
    </section>
  );
}
