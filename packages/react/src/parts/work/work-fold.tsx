"use client";

import type { TopicBlock, Turn } from "@stepfold/core";
import { maskedLine, type Work } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import type { OpenProps } from "../../headless/props/part-props.ts";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Flags, GistText } from "../topics/topic-summary.tsx";
import { workLine } from "./work-line.ts";

const useStrip = onDemand(() => import("./strip.tsx"));

type WorkFoldProps = OpenProps & {
  turn: Turn;
  work: Work;
  lastRequest: string | undefined;
  onGoTo: (topic: TopicBlock) => void;
};

/** The line that stands for a long turn's work. What it opens follows it in the turn's own list. */
export function WorkFold({ turn, work, lastRequest, onGoTo, ...choice }: WorkFoldProps) {
  const kit = useKit();
  const { title, counts, flags, failures } = useMemo(
    () => workLine(kit, turn, work),
    [kit, turn, work],
  );
  const Strip = useStrip(true)?.Strip;

  const header = (
    <>
      <Chevron />
      <span className="sf-sentence">
        <span className="sf-name">{title}</span>{" "}
        <span className="sf-result" data-count>
          {counts}
        </span>
        <Flags flags={flags} follows />{" "}
        {failures.length > 0 && (
          <span className="sf-result sf-why">
            <GistText parts={failures} />
          </span>
        )}
      </span>
    </>
  );

  return (
    <>
      {lastRequest && (
        <p className="sf-note sf-last-request">
          {kit.labels.work.lastRequest + kit.labels.separator}
          <bdi>{maskedLine(lastRequest, kit.redact)}</bdi>
        </p>
      )}
      <Fold
        {...choice}
        className="sf sf-work"
        data-sf="work"
        header={header}
        // The strip's room is kept, so that nothing moves when it has loaded.
        below={
          <div className="sf-strip">
            {Strip && <Strip turn={turn} work={work} onGoTo={onGoTo} />}
          </div>
        }
      />
    </>
  );
}
