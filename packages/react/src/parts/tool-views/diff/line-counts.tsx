"use client";

import type { ToolCall } from "@stepfold/core";
import { changesOf, countChanges, type LineTotals } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../../headless/provider/kit.ts";
import { useViewLabels } from "../pieces/use-view-labels.ts";

/** Beside a call that failed or was refused, figures would read as changes that were made. */
export const COUNTED = new Set(["succeeded", "running", "awaiting-approval"]);

/** The lines that one call adds and removes. */
export function LineCounts({ call }: { call: ToolCall }) {
  const { describe } = useKit();
  const counts = useMemo(
    () =>
      COUNTED.has(call.status) && !call.truncated
        ? countChanges(changesOf(call, describe(call)) ?? [])
        : undefined,
    [call, describe],
  );
  return <Counts {...counts} />;
}

/** Such as `+2 −1`. A figure that is zero or unknown is left out. */
export function Counts({ added = 0, removed = 0 }: LineTotals) {
  const labels = useViewLabels();
  if (added + removed === 0) return null;

  return (
    <span
      className="sf-result sf-counts"
      data-count
      dir="ltr"
      role="img"
      aria-label={labels.lineCounts(added, removed)}
    >
      {added > 0 && <ins>{labels.added(added)}</ins>}{" "}
      {removed > 0 && <del>{labels.removed(removed)}</del>}
    </span>
  );
}
