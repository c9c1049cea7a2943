"use client";

import type { ToolItem } from "@stepfold/core";
import { tallyCalls, tallyPhrase } from "@stepfold/core/internal";
import { memo } from "react";
import { useKit } from "../provider/kit.ts";
import { verbOf } from "../tools/tool-sentence.tsx";

/** What the header must not hide, most urgent first. */
const FLAGGED = [
  "failed",
  "awaiting-approval",
  "running",
  "pending",
  "denied",
  "interrupted",
  "cancelled",
] as const;

/** What a closed topic still tells: the current call or a tally, and each call that needs notice. */
export const TopicSummary = memo(function TopicSummary({ calls }: { calls: readonly ToolItem[] }) {
  const kit = useKit();
  const { labels, describe } = kit;
  const { done, statuses } = tallyCalls(calls, describe);

  const current = calls.findLast((call) => call.status === "running");
  const text = current ? (
    <>
      {verbOf(kit, current)} <bdi>{describe(current).target}</bdi>
    </>
  ) : (
    done.map(({ tool, count }) => tallyPhrase(tool, count, labels)).join(labels.separator)
  );

  const flags = FLAGGED.flatMap((status) => {
    const count = statuses.get(status);
    return count ? { status, text: labels.toolCount[status](count) } : [];
  });

  return (
    <>
      {text && <span className="sf-result">{text}</span>}
      {flags.length > 0 && (
        <span className="sf-flags">
          {flags.map((flag, index) => (
            <span key={flag.status}>
              {(index > 0 || text) && labels.separator}
              <span data-flag={flag.status}>{flag.text}</span>
            </span>
          ))}
        </span>
      )}
    </>
  );
});
