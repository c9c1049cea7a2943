/* Loaded on demand: nothing may import this file's values statically. */
"use client";

import type { ToolCall } from "@stepfold/core";
import { contentTypeOf } from "@stepfold/core/internal";
import { useState, type ReactNode } from "react";
import { useKit, type Kit } from "../../headless/provider/kit.ts";
import { ARRIVING_LIMIT, withArrivingInput } from "./arriving-input.ts";
import { chooseView } from "./choose-view.tsx";
import { DataSection, RawCall } from "./pieces/raw-call.tsx";
import { useViewLabels } from "./pieces/use-view-labels.ts";

/** An output that is text may have come with more, such as a structure or a second stream. */
function WholeCall({ call }: { call: ToolCall }) {
  const { labels } = useKit();

  return (
    <>
      <RawCall call={{ ...call, output: undefined }} />
      {call.output !== undefined && (
        <DataSection
          title={labels.tool.output}
          value={call.output}
          streaming={call.status === "running"}
        />
      )}
    </>
  );
}

type FrameProps = { call: ToolCall; facts: ReactNode; children: ReactNode };

/** A view, and under it the call's facts and the way to its raw data. */
function Frame({ call, facts, children }: FrameProps) {
  const { labels: base } = useKit();
  const labels = useViewLabels();
  const [isRaw, setRaw] = useState(false);
  const unread = call.input === undefined ? (call.inputText?.length ?? 0) - ARRIVING_LIMIT : 0;

  return (
    <>
      {children}
      {unread > 0 && <p className="sf-note">{base.details.omitted(unread)}</p>}
      <div className="sf-facts">
        {facts}
        <button
          type="button"
          className="sf-link"
          aria-expanded={isRaw}
          onClick={() => setRaw(!isRaw)}
        >
          {labels.raw}
        </button>
      </div>
      {isRaw && <WholeCall call={call} />}
    </>
  );
}

/** The richer details of a call, or else the language in which to colour its plain output. */
export function present(call: ToolCall, kit: Kit, facts: ReactNode) {
  const read = withArrivingInput(call, kit.redact);
  const tool = kit.describe(read);
  const view = chooseView(read, tool, kit.redact);
  const type = contentTypeOf(call.output, tool.action);

  return {
    language: ["json", "xml", "diff"].includes(type) ? type : undefined,
    view: view && (
      <Frame call={call} facts={facts}>
        {view}
      </Frame>
    ),
  };
}
