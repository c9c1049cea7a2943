"use client";

import type { ToolCall } from "@stepfold/core";
import { useMemo } from "react";
import { useKit } from "../../provider/kit.ts";
import { useViewLabels } from "../use-view-labels.ts";
import { changesOf } from "./changes-of.ts";
import { countChanges } from "./file-diff.ts";

/** Beside a call that failed or was refused, figures would read as changes that were made. */
const COUNTED = new Set(["succeeded", "running", "awaiting-approval"]);

/** Such as `+2 −1`. */
export function LineCounts({ call }: { call: ToolCall }) {
  const { describe } = useKit();
  const labels = useViewLabels();
  const counts = useMemo(
    () =>
      COUNTED.has(call.status) && !call.truncated
        ? countChanges(changesOf(call, describe(call)) ?? [])
        : undefined,
    [call, describe],
  );
  if (!counts || counts.added + counts.removed === 0) return null;

  return (
    <span
      className="sf-result sf-counts"
      data-count
      dir="ltr"
      role="img"
      aria-label={labels.lineCounts(counts.added, counts.removed)}
    >
      {counts.added > 0 && <ins>{labels.added(counts.added)}</ins>}{" "}
      {counts.removed > 0 && <del>{labels.removed(counts.removed)}</del>}
    </span>
  );
}
