"use client";

import { usePartLabels } from "../../../headless/provider/use-part-labels.ts";
import { toolViewLabels, type ToolViewLabels } from "../../../headless/labels/tool-view-labels.ts";

export function useViewLabels(): ToolViewLabels {
  return usePartLabels("toolViews", toolViewLabels);
}
