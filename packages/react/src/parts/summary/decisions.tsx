"use client";

import type { ToolCall, ToolDecision, Turn } from "@stepfold/core";
import { failureReason, maskedLine, shortResult, statedAs } from "@stepfold/core/internal";
import { Fragment, useMemo, useState } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { DataBlock } from "../primitives/data-block.tsx";
import { Elapsed } from "../primitives/elapsed.tsx";
import { Chevron, Fold } from "../primitives/fold.tsx";
import { Icon } from "../primitives/icon.tsx";
import { useChoice } from "../../headless/open-state/use-choice.tsx";
import { Target } from "../tools/tool-sentence.tsx";
import { summaryLabels } from "../../headless/labels/summary-labels.ts";
import { SUMMARY_KEY } from "./summary-key.ts";

const PAGE = 50;

type DecisionProps = { decision: ToolDecision; call: ToolCall | undefined; place: number };

function Decision({ decision, call, place }: DecisionProps) {
  const kit = useKit();
  const { labels: base, describe } = kit;
  const labels = usePartLabels("summary", summaryLabels);
  const choice = useChoice(SUMMARY_KEY + place, false);

  const { outcome, parameters, rationaleSource, approvalMethod, approvalStatus } = decision;
  const tool = describe({ name: decision.tool, status: outcome, input: parameters ?? undefined });
  const approval = approvalMethod
    ? base.approvalMethod[approvalMethod]
    : approvalStatus && labels.approval[approvalStatus];

  // The log words a count and an exit code in English, so those are taken from the call.
  const short = useMemo(() => call && shortResult(call, kit), [call, kit]);
  const count = short && short.type !== "text" && base.tool[short.type](short.count);

  const failure = useMemo(
    () =>
      call?.status === "failed" &&
      !!call.exitCode &&
      failureReason(call, kit.redact, base.tool.exitCode),
    [call, kit, base],
  );

  const facts = [
    base.toolStatus[call?.isUnconfirmed ? statedAs(call) : outcome],
    decision.mayHaveRun && base.mayHaveRun.title,
    failure || (decision.error ?? (decision.result && (count || decision.result))),
    decision.deniedBy === "policy" ? base.tool.blockedByPolicy : approval,
    decision.parentCallId !== undefined && labels.inSubagent,
  ];

  const header = (
    <>
      <Icon of={outcome === "failed" ? "cross" : outcome === "denied" ? "slash" : tool.icon} />
      <span className="sf-sentence">
        <span className="sf-verb">{maskedLine(decision.tool, false) || base.tool.unnamed}</span>{" "}
        <Target tool={tool} />
      </span>
      <Chevron />
      <Elapsed timing={decision} running={false} />
    </>
  );

  const below = (
    <div className="sf-indent">
      {rationaleSource === "none" ? (
        <p className="sf-note">{labels.noRationale}</p>
      ) : (
        <p>
          <bdi>{decision.rationale}</bdi>{" "}
          <span className="sf-note">{base.separator + labels.source[rationaleSource]}</span>
        </p>
      )}
      {!!decision.alternatives?.length && (
        <p>
          <bdi>{decision.alternatives.join(base.separator)}</bdi>{" "}
          <span className="sf-note">{base.separator + labels.alternatives}</span>
        </p>
      )}
      <p className="sf-note">
        {facts.filter(Boolean).map((fact, at) => (
          <Fragment key={at}>
            {at > 0 && base.separator}
            <bdi>{fact}</bdi>
          </Fragment>
        ))}
      </p>
    </div>
  );

  return (
    <Fold
      {...choice}
      role="listitem"
      data-sf="decision"
      data-status={outcome}
      header={header}
      below={below}
    >
      <div className="sf-indent">
        <DataBlock value={parameters ?? ""} />
      </div>
    </Fold>
  );
}

/** Each call with its rationale and outcome. A row opens on its parameters. */
export function Decisions({ decisions, turn }: { decisions: readonly ToolDecision[]; turn: Turn }) {
  const labels = usePartLabels("summary", summaryLabels);
  const [limit, setLimit] = useState(PAGE);
  if (decisions.length === 0) return null;

  const calls = turn.items.filter((item) => item.type === "tool");

  return (
    <div data-sf="decisions">
      <p className="sf-note">{labels.decisions}</p>
      <div role="list" aria-label={labels.decisions}>
        {decisions.slice(0, limit).map((decision, place) => (
          <Decision
            key={`${place} ${decision.callId}`}
            decision={decision}
            call={calls[place]}
            place={place}
          />
        ))}
      </div>
      {decisions.length > limit && (
        <button type="button" className="sf-link" onClick={() => setLimit(limit * 2)}>
          {labels.showMore(Math.min(limit, decisions.length - limit))}
        </button>
      )}
    </div>
  );
}
