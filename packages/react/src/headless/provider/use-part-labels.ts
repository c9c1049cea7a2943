"use client";

import { useMemo } from "react";
import { useKit } from "./kit.ts";
import { withOverrides } from "../labels/default-labels.ts";
import type { PartLabels } from "../labels/all-labels.ts";

/** One part's labels: its own defaults, under the host's. A page without the part carries neither. */
export function usePartLabels<Part extends keyof PartLabels>(
  part: Part,
  defaults: PartLabels[Part],
): PartLabels[Part] {
  const given: Partial<PartLabels>[Part] = useKit().labels[part];
  return useMemo(() => withOverrides(defaults, given), [defaults, given]);
}
