"use client";

import { maskedLine } from "@stepfold/core/internal";
import { ShieldAlert } from "lucide-react";
import { forwardRef } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { Icon } from "../../parts/primitives/icon.tsx";

/** The props of `ChatBanner`. */
export type ChatBannerProps = Omit<DivProps, "children"> & {
  /** The tool that waits for permission. */
  toolName: string;
  /** What it wants to do, in one line. */
  summary?: string;
  /** With it, there is a button that leads to the request. */
  onReview?: () => void;
};

/** Says that a call waits for permission. It may be cut short, so nothing is answered from it. */
export const ChatBanner = forwardRef<HTMLDivElement, ChatBannerProps>(function ChatBanner(
  { toolName, summary, onReview, className, ...props },
  ref,
) {
  const { labels, redact } = useKit();

  return (
    <div
      role="status"
      {...props}
      ref={ref}
      className={classes("sf-chat-banner", className)}
      data-sf="chat-banner"
    >
      <Icon of={ShieldAlert} />
      <span>
        {labels.approval.title}
        {labels.separator}
        <bdi>{maskedLine(toolName, redact)}</bdi>{" "}
        {summary && <bdi className="sf-target">{maskedLine(summary, redact)}</bdi>}
      </span>
      {onReview && (
        <button type="button" className="sf-link" onClick={onReview}>
          {labels.approval.review}
        </button>
      )}
    </div>
  );
});
