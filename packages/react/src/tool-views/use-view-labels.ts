"use client";

import { usePartLabels } from "../labels/use-part-labels.ts";
import { toolViewLabels, type ToolViewLabels } from "./labels.ts";

export function useViewLabels(): ToolViewLabels {
  return usePartLabels("toolViews", toolViewLabels);
}
