"use client";

import { onDemand } from "../../headless/rendering/on-demand.ts";

/** What a closed row or an approval card may need. */
export const useRowViews = onDemand(() => import("./row-views.ts"));
