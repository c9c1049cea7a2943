import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { ActivityProvider, FinalAnswer } from "stepfold";
import { compareRuns, type Turn } from "stepfold/core";
import { useLanguage } from "../languages/language.ts";
import { Figures } from "./figures.tsx";
import { FileTable } from "./file-table.tsx";
import { RunName, SIDES, type Side } from "./run-name.tsx";
import { StepList, type Filter } from "./step-list.tsx";

/** A session as the command hands it out, masked. */
export type SharedSession = {
  readonly id: string;
  readonly turns: readonly Turn[];
  /** How many records could not be read. */
  readonly skipped: number;
};

type ComparisonProps = Record<Side, SharedSession> & {
  /** Shown beside the title. */
  status?: string;
  /** A link at the start of the header. */
  back?: ReactNode;
  /** Buttons at the end of the header. */
  children?: ReactNode;
};

/** Two runs side by side: where they part, their figures, their files, their calls and their answers. */
export function Comparison({ status, back, children, ...runs }: ComparisonProps) {
  const { a, b } = runs;
  const { words, labels, number, counted } = useLanguage();
  const { title, partAt, sameCalls, noCalls, answers, noAnswer } = words.comparison;
  const comparison = useMemo(() => compareRuns(a.turns, b.turns), [a.turns, b.turns]);
  const [filter, setFilter] = useState<Filter>("all");
  const partingRef = useRef<HTMLHeadingElement>(null);

  const { steps, partsAt, files, folders } = comparison;
  const parting = partsAt === undefined ? undefined : steps[partsAt];
  const call = (parting?.a ?? parting?.b)?.number;

  useEffect(() => {
    document.title = `${a.id} · ${b.id} · Stepfold`;
  }, [a.id, b.id]);

  function showParting(): void {
    if (filter === "failures") flushSync(() => setFilter("all"));
    partingRef.current?.scrollIntoView({ block: "center" });
    partingRef.current?.focus();
  }

  return (
    <main className="comparison">
      <header>
        {back}
        <h1>{title}</h1>
        <span role="status">{status}</span>
        {children}
      </header>

      <div className="sheet">
        <ActivityProvider labels={labels}>
          <p className="verdict">
            {call === undefined ? (
              comparison.a.calls > 0 ? (
                sameCalls
              ) : (
                noCalls
              )
            ) : (
              <button type="button" onClick={showParting}>
                {partAt(number(call))}
              </button>
            )}
          </p>
          {folders.some(Boolean) && (
            <p className="unknown">
              {words.comparison.folders(folders[0] || "./", folders[1] || "./")}
            </p>
          )}
          {SIDES.filter((side) => runs[side].skipped > 0).map((side) => (
            <p key={side} role="note">
              <RunName side={side} /> {counted(words.skipped, runs[side].skipped)}
            </p>
          ))}

          <Figures comparison={comparison} names={{ a: a.id, b: b.id }} />
          {files.length > 0 && <FileTable files={files} />}
          {steps.length > 0 && (
            <StepList
              comparison={comparison}
              filter={filter}
              onFilter={setFilter}
              partingRef={partingRef}
            />
          )}

          <section className="answers">
            <h2>{answers}</h2>
            {SIDES.map((side) => (
              <div key={side}>
                <RunName side={side} name={runs[side].id} />
                {comparison[side].answer ? (
                  <FinalAnswer text={comparison[side].answer} />
                ) : (
                  <p className="unknown">{noAnswer}</p>
                )}
              </div>
            ))}
          </section>
        </ActivityProvider>
      </div>
    </main>
  );
}
