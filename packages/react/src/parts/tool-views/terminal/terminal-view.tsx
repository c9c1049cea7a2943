"use client";

import type { ToolCall } from "@stepfold/core";
import { isOpenCall, withVisibleControls } from "@stepfold/core/internal";
import { useMemo, useState } from "react";
import { CopyButton } from "../../../markdown/copy-button.tsx";
import { useKit } from "../../../headless/provider/kit.ts";
import { Clamp } from "../../primitives/clamp.tsx";
import { usePreview } from "../../primitives/data-block.tsx";
import { More } from "../pieces/more.tsx";
import { useViewLabels } from "../pieces/use-view-labels.ts";
import { inLineGroups, screenOf } from "./screen.ts";

/** How much output is drawn at first, and how much each "Show more" adds. */
const STEP = 10_000;

type TerminalViewProps = { call: ToolCall; command: string; output: string };

/** A command and what it printed. */
export function TerminalView({ call, command, output }: TerminalViewProps) {
  const { labels: base, redact } = useKit();
  const labels = useViewLabels();
  const prompt = usePreview(command);
  const [limit, setLimit] = useState(STEP);

  // The news of a running or a failed command is at its end. Once open, the view keeps its side.
  const isLive = isOpenCall(call.status);
  const [fromEnd] = useState(isLive || call.status === "failed");

  const { runs, omitted } = useMemo(
    () => screenOf(output, { limit, fromEnd, isLive }, redact),
    [output, limit, fromEnd, isLive, redact],
  );

  return (
    <>
      <div
        className="sf-code sf-terminal"
        data-sf="terminal"
        data-end={fromEnd || undefined}
        dir="ltr"
      >
        {runs.length > 0 && (
          <CopyButton
            text={() => runs.map(({ text }) => text).join("")}
            label={labels.copyOutput}
          />
        )}
        {command && (
          <Clamp>
            <kbd>{withVisibleControls(prompt.text.trim())}</kbd>
          </Clamp>
        )}
        {prompt.rest}
        {call.output === "" && !output && !isLive && <p className="sf-note">{base.tool.empty}</p>}
        {runs.length > 0 && (
          <Clamp>
            <samp>
              {inLineGroups(runs).map((group, place) => (
                <span key={place} className="sf-code-lines">
                  {group.map(({ text, style }, at) => (
                    <span key={at} style={style}>
                      {text}
                    </span>
                  ))}
                </span>
              ))}
            </samp>
          </Clamp>
        )}
      </div>
      {omitted > 0 && (
        <More
          text={fromEnd ? labels.earlier(omitted) : base.details.omitted(omitted)}
          onClick={() => setLimit(limit + STEP)}
        />
      )}
    </>
  );
}
