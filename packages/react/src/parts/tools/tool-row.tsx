"use client";

import { approvalMethods, unmasked } from "@stepfold/core";
import { hasResult, TYPE_BY_STATUS, statedAs } from "@stepfold/core/internal";
import { LoaderCircle } from "lucide-react";
import { forwardRef, memo, useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { withoutDefault } from "../../headless/slots/slot.tsx";
import { useCallWording } from "../../headless/wording/use-tool-wording.ts";
import { Elapsed } from "../primitives/elapsed.tsx";
import { Chevron, classes, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useRowViews } from "../tool-views/use-row-views.ts";
import { ToolDetails } from "./tool-details.tsx";
import type { ToolRowProps } from "../../headless/props/tool-props.ts";
import { ToolSentence } from "./tool-sentence.tsx";

/** One tool call as a sentence: what it did, to what, with what result, in how long. */
export const ToolRow = memo(
  forwardRef<HTMLDivElement, ToolRowProps>(function ToolRow(
    { call: given, className, children, ...props },
    ref,
  ) {
    // A host's row passes on a masked call. This row masks as it draws, so it starts from the raw one.
    const call = unmasked(given);
    const { labels, describe, redact } = useKit();
    const { status, risk } = call;
    const activity = TYPE_BY_STATUS[status];

    const isRunning = status === "running";
    const isRisky = risk === "high" || risk === "critical";
    const method = status === "denied" ? undefined : call.approvalMethod;

    const isArriving = call.input === undefined && !!call.inputText;
    const views = useRowViews(isArriving || !!call.changes || describe(call).kind === "edit");
    const read = useMemo(
      () => views?.withArrivingInput(call, redact) ?? call,
      [views, call, redact],
    );

    const { server } = describe(read);
    const { icon, result, isCount, reason, warning } = useCallWording(read);

    const header = (
      <>
        {isRunning ? <Icon of={LoaderCircle} className="sf-spinner" /> : <Icon of={icon} />}
        <span className="sf-sentence">
          <ToolSentence call={read} />{" "}
          {result &&
            (isCount ? (
              <span className="sf-result" data-count>
                {result}
              </span>
            ) : (
              <bdi className="sf-result">{result}</bdi>
            ))}
          {server && <bdi className="sf-tag">{server}</bdi>}
          {views && <views.LineCounts call={call} />}
          {risk && (
            <span className={isRisky ? "sf-badge" : "sf-result"} data-risk={risk}>
              {labels.risk[risk]}
            </span>
          )}
          {warning && (
            <span className="sf-result" data-count data-unsure>
              {warning}
            </span>
          )}
          {call.truncated && (
            <span className="sf-result" data-count>
              {labels.tool.truncated}
            </span>
          )}
          <span className="sf-hidden">{` (${call.name}, ${labels.toolStatus[statedAs(call)]}) `}</span>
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
        below={
          reason && (
            <p className="sf-reason">
              <bdi>{reason}</bdi>
            </p>
          )
        }
      >
        {children && <div className="sf-rail">{children}</div>}
        <ToolDetails call={call} />
      </Fold>
    );
  }),
);
