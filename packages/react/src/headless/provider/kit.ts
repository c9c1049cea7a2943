"use client";

import {
  defaultOpen,
  describeTool,
  type OpenContext,
  type ToolCall,
  type ToolDefinition,
  type ToolDescription,
} from "@stepfold/core";
import { createMasker, weakly, type Masking } from "@stepfold/core/internal";
import type { ViewStore } from "@stepfold/store/internal";
import { createContext, useContext, type ComponentType } from "react";
import { baseLabels } from "../labels/default-labels.ts";
import type { PartLabels } from "../labels/all-labels.ts";
import type { InlineProps } from "../props/inline-props.ts";
import type { BaseLabels } from "../labels/labels.ts";
import type { Components } from "../props/slot-props.ts";

/** `topics` folds calls under their reasoning, `flat` folds nothing, `steps` folds a whole turn. */
export type Layout = "topics" | "flat" | "steps";

/** How a host presents one of its tools. */
export type ToolView = ToolDefinition & {
  /** Replaces what an opened row shows. The call is masked: `unmasked(call)` is the raw one. */
  readonly Details?: ComponentType<{ call: ToolCall }>;
  /** Draws the call in the answer, outside every fold, from its first arguments to its result. */
  readonly Inline?: ComponentType<InlineProps>;
};

export type Settings = {
  readonly store: ViewStore | undefined;
  readonly labels: BaseLabels & Partial<PartLabels>;
  readonly tools: Readonly<Record<string, ToolView>> | undefined;
  /** The `components` of each provider, outermost first. */
  readonly slots: readonly Components[];
  readonly layout: Layout;
  readonly defaultOpen: (context: OpenContext) => boolean;
  readonly redact: Masking;
  readonly debug?: boolean;
  readonly hideReasoning?: boolean;
  readonly hideSummary?: boolean;
  readonly showData?: boolean;
  readonly now?: () => number;
};

export type Kit = Settings & {
  /** `describeTool` with these settings, worked out once for each call. */
  readonly describe: (call: ToolCall) => ToolDescription;
  /** What a host's component is given of a call, an item, a list of them or a turn. */
  readonly masked: ReturnType<typeof createMasker>;
};

export function createKit(settings: Settings): Kit {
  return {
    ...settings,
    describe: weakly((call: ToolCall) => describeTool(call, settings)),
    masked: createMasker(settings.redact),
  };
}

export const KitContext = createContext<Kit>(
  createKit({
    store: undefined,
    labels: baseLabels,
    tools: undefined,
    slots: [],
    layout: "topics",
    defaultOpen,
    redact: undefined,
  }),
);

export function useKit(): Kit {
  return useContext(KitContext);
}
