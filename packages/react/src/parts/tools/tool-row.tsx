"use client";

import { approvalMethods, unmasked, type ToolCall } from "@stepfold/core";
import {
  activityIcons,
  failureReason,
  hasResult,
  shortResult,
  TYPE_BY_STATUS,
} from "@stepfold/core/internal";
import { LoaderCircle } from "lucide-react";
import { forwardRef, memo, useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { withoutDefault } from "../../headless/slots/slot.tsx";
import { Elapsed } from "../primitives/elapsed.tsx";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useRowViews } from "../tool-views/use-row-views.ts";
import { ToolDetails } from "./tool-details.tsx";
import type { ToolRowProps } from "../../headless/props/tool-props.ts";
import { ToolSentence } from "./tool-sentence.tsx";

function Result({ call }: { call: ToolCall }) {
  const kit = useKit();
  const result = useMemo(() => shortResult(call, kit), [call, kit]);
  if (!result) return null;

  if (result.type === "text") return <bdi className="sf-result">{result.text}</bdi>;
  return (
    <span className="sf-result" data-count>
      {kit.labels.tool[result.type](result.count)}
    </span>
  );
}

function Reason({ call }: { call: ToolCall }) {
  const { redact, labels } = useKit();
  const { exitCode } = labels.tool;
  const reason = useMemo(() => failureReason(call, redact, exitCode), [call, redact, exitCode]);

  return reason ? (
    <p className="sf-reason">
      <bdi>{reason}</bdi>
    </p>
  ) : null;
}

/** One tool call as a sentence: what it did, to what, with what result, in how long. */
export const ToolRow = memo(
  forwardRef<HTMLDivElement, ToolRowProps>(function ToolRow(
    { call: given, className, children, ...props },
    ref,
  ) {
    // A host's row may wrap this one, which masks for itself.
    const call = unmasked(given);
    const { labels, describe, redact } = useKit();
    const { status, risk } = call;
    const activity = TYPE_BY_STATUS[status];

    const isRunning = status === "running";
    const isPlain = status === "succeeded" || status === "pending";
    const isRisky = risk === "high" || risk === "critical";
    const method = status === "denied" ? undefined : call.approvalMethod;

    const isArriving = call.input === undefined && !!call.inputText;
    const views = useRowViews(isArriving || !!call.changes || describe(call).kind === "edit");
    const read = useMemo(
      () => views?.withArrivingInput(call, redact) ?? call,
      [views, call, redact],
    );

    const { server } = describe(read);

    const header = (
      <>
        {isRunning ? (
          <Icon of={LoaderCircle} className="sf-spinner" />
        ) : (
          <Icon
            of={
              isPlain
                ? describe(read).icon
                : status === "denied"
                  ? "slash"
                  : activityIcons[activity]
            }
          />
        )}
        <span className="sf-sentence">
          <ToolSentence call={read} /> {status === "succeeded" && <Result call={call} />}
          {server && <bdi className="sf-tag">{server}</bdi>}
          {views && <views.LineCounts call={call} />}
          {risk && (
            <span className={isRisky ? "sf-badge" : "sf-result"} data-risk={risk}>
              {labels.risk[risk]}
            </span>
          )}
          {call.mayHaveRun && (
            <span className="sf-result" data-count data-unsure>
              {labels.mayHaveRun.title}
            </span>
          )}
          {call.truncated && (
            <span className="sf-result" data-count>
              {labels.tool.truncated}
            </span>
          )}
          <span className="sf-hidden">{` (${call.name}, ${labels.toolStatus[status]}) `}</span>
          {method && (
            <span className="sf-method" title={labels.approvalMethod[method]}>
              <Icon of={approvalMethods[method].icon} />
              <span className="sf-hidden">{labels.approvalMethod[method]} </span>
            </span>
          )}
        </span>
        <Chevron />
        {(isRunning || hasResult(status) || status === "cancelled") && (
          <Elapsed timing={call} running={isRunning} />
        )}
      </>
    );

    return (
      <Fold
        {...withoutDefault(props)}
        ref={ref}
        className={classes("sf-tool", className)}
        data-sf="tool"
        data-status={status}
        data-activity={activity}
        header={header}
        below={status === "failed" && <Reason call={call} />}
      >
        {children && <div className="sf-rail">{children}</div>}
        <ToolDetails call={call} />
      </Fold>
    );
  }),
);
