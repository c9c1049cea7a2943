"use client";

import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useFeedback } from "../../headless/feedback/use-feedback.ts";
import { feedbackLabels } from "../../headless/labels/feedback-labels.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { IconButton } from "../primitives/icon-button.tsx";

const THUMBS = [
  ["up", ThumbsUp],
  ["down", ThumbsDown],
] as const;

/** Rates an answer. Pressing the chosen thumb again withdraws it. */
export function Thumbs({ messageId }: { messageId: string }) {
  const labels = usePartLabels("feedback", feedbackLabels);
  const { rating, failure, rate } = useFeedback(messageId);

  return (
    <>
      {THUMBS.map(([thumb, icon]) => (
        <IconButton
          key={thumb}
          icon={icon}
          label={labels[thumb]}
          data-sf="feedback"
          aria-pressed={rating === thumb}
          // The second half of a double click would withdraw what the first has just given.
          onClick={({ detail }) => detail < 2 && rate?.(rating === thumb ? null : thumb)}
        />
      ))}
      {failure !== undefined && (
        <span className="sf-note sf-unsent" role="alert">
          {labels.sendFailed(failure)}
        </span>
      )}
    </>
  );
}
