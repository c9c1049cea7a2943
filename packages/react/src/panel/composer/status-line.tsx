"use client";

import type { ChatPrompt, ChatStatus } from "@stepfold/core";
import { endedQuietly, isLive } from "@stepfold/core/internal";
import { forwardRef, useContext } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { composerLabels } from "../../headless/labels/composer-labels.ts";
import { isBusy, LatestRun } from "./use-queue.ts";

/** The props of `ChatStatusLine`. Each is shown where it is given. */
export type ChatStatusLineProps = Omit<DivProps, "children"> & {
  /** What the agent is doing. */
  status?: ChatStatus;
  /** The model's name. */
  modelName?: string;
  /** In the host's own words. */
  thinkingLevel?: string;
  /** Its vim mode is shown as a badge, and with that its cursor. */
  prompt?: ChatPrompt;
};

/** The line under the input: mode, model and status. The conversation does the announcing. */
export const ChatStatusLine = forwardRef<HTMLDivElement, ChatStatusLineProps>(
  function ChatStatusLine({ status, modelName, thinkingLevel, prompt, className, ...props }, ref) {
    const { separator, endReason } = useKit().labels;
    const labels = usePartLabels("composer", composerLabels);
    const { mode, cursor, lineCount, text = "" } = prompt ?? {};

    const { status: ending, needsApproval } = useContext(LatestRun);

    // In a panel the latest turn says more than a status can: what is awaited, or what cut it short.
    function wordFor(given: ChatStatus): string {
      if (given === "waiting" && needsApproval) return labels.waitingForApproval;
      const isCutShort =
        ending && !isLive(ending) && !endedQuietly(ending) && ending !== "cancelled";
      return (isCutShort && !isBusy(given) && endReason[ending]) || labels.status[given];
    }

    const facts = [
      mode &&
        cursor &&
        labels.position(cursor.line + 1, cursor.column + 1, lineCount ?? text.split("\n").length),
      modelName,
      thinkingLevel && labels.thinkingLevel(thinkingLevel),
    ];

    return (
      <div
        {...props}
        ref={ref}
        className={classes("sf-status", className)}
        data-sf="chat-status"
        data-status={status}
      >
        {mode && (
          <span className="sf-badge" data-sf="mode" data-mode={mode} role="status">
            {labels.mode[mode]}
          </span>
        )}
        <span className="sf-result">{facts.filter(Boolean).join(separator)}</span>
        {status && <span className="sf-time">{wordFor(status)}</span>}
      </div>
    );
  },
);
