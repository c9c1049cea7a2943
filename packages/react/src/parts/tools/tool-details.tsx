"use client";

import type { ToolCall } from "@stepfold/core";
import { lookUp, maskedLine, maskedValue, statedAs } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { useMasked } from "../../headless/provider/use-masked.ts";
import { Boundary } from "../../headless/rendering/boundary.tsx";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import { RawCall } from "../tool-views/pieces/raw-call.tsx";

export const useDetailViews = onDemand(() => import("../tool-views/detail-views.tsx"));

const PLAIN_LIMIT = 2000;

/** All that is known of a call as plain text, for when its renderer has thrown. */
export function PlainCall({ call }: { call: ToolCall }) {
  const { labels, redact } = useKit();
  const parts = [call.input, call.error, call.output].flatMap((part) =>
    part === undefined ? [] : maskedValue(part, PLAIN_LIMIT, redact).text,
  );
  return (
    <p className="sf-plain">
      {[`${call.name}: ${labels.toolStatus[statedAs(call)]}`, ...parts].join("\n")}
    </p>
  );
}

function Facts({ call }: { call: ToolCall }) {
  const { labels, redact } = useKit();
  const facts = [
    labels.toolStatus[statedAs(call)],
    call.deniedBy === "policy" && labels.tool.blockedByPolicy,
    call.exitCode !== undefined && labels.tool.exitCode(call.exitCode),
    call.approvalMethod && labels.approvalMethod[call.approvalMethod],
    call.risk && labels.risk[call.risk],
  ];

  return (
    <p className="sf-note">
      <code>{maskedLine(call.name, redact) || labels.tool.unnamed}</code>
      {["", ...facts.filter(Boolean)].join(labels.separator)}
    </p>
  );
}

/** The plain view, until there is a richer one. A call that has none keeps the same elements. */
function BuiltInDetails({ call }: { call: ToolCall }) {
  const kit = useKit();
  const views = useDetailViews(true);
  const rich = useMemo(() => views?.present(call, kit, <Facts call={call} />), [views, call, kit]);

  return (
    rich?.view ?? (
      <>
        <RawCall call={call} language={rich?.language} />
        <Facts call={call} />
      </>
    )
  );
}

/** What an opened row shows. */
export function ToolDetails({ call }: { call: ToolCall }) {
  const Details = lookUp(useKit().tools, call.name)?.Details;
  const shown = useMasked(call, !!Details);

  return (
    <div className="sf-indent sf-details">
      <Boundary subject={call} fallback={() => <PlainCall call={call} />}>
        {Details ? <Details call={shown} /> : <BuiltInDetails call={call} />}
      </Boundary>
      {Details && <Facts call={call} />}
    </div>
  );
}
