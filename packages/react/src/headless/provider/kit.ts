"use client";

import {
  defaultOpen,
  describeTool,
  type CustomItem,
  type OpenContext,
  type ToolCall,
  type ToolDefinition,
  type ToolDescription,
} from "@stepfold/core";
import { weakly, type Masking } from "@stepfold/core/internal";
import type { ViewStore } from "@stepfold/store/internal";
import { createContext, useContext, type ComponentType } from "react";
import type { ApprovalCardProps } from "../props/approval-props.ts";
import { baseLabels } from "../labels/default-labels.ts";
import type { PartLabels } from "../labels/all-labels.ts";
import type { BaseLabels } from "../labels/labels.ts";
import type { MarkdownProps } from "../props/markdown-context.ts";
import type { ToolRowProps } from "../props/tool-props.ts";

/** `topics` folds calls under their reasoning, `flat` folds nothing, `steps` folds a whole turn. */
export type Layout = "topics" | "flat" | "steps";

/** How a host presents one of its tools. */
export type ToolView = ToolDefinition & {
  /** Replaces what an opened row shows. The call is masked: `unmasked(call)` is the raw one. */
  readonly Details?: ComponentType<{ call: ToolCall }>;
};

/** Parts that a host replaces. One that throws costs only its own row. */
export type Components = {
  readonly Markdown?: ComponentType<MarkdownProps>;
  readonly ToolRow?: ComponentType<ToolRowProps>;
  readonly ApprovalCard?: ComponentType<ApprovalCardProps>;
  /** Draws the host's own items. Default: a row that opens on their data. */
  readonly Custom?: ComponentType<{ item: CustomItem }>;
};

export type Settings = {
  readonly store: ViewStore | undefined;
  readonly labels: BaseLabels & Partial<PartLabels>;
  readonly tools: Readonly<Record<string, ToolView>> | undefined;
  readonly components: Components;
  readonly layout: Layout;
  readonly defaultOpen: (context: OpenContext) => boolean;
  readonly redact: Masking;
  readonly debug?: boolean;
  readonly hideReasoning?: boolean;
};

export type Kit = Settings & {
  /** `describeTool` with these settings, worked out once for each call. */
  readonly describe: (call: ToolCall) => ToolDescription;
};

export function createKit(settings: Settings): Kit {
  return { ...settings, describe: weakly((call: ToolCall) => describeTool(call, settings)) };
}

export const KitContext = createContext<Kit>(
  createKit({
    store: undefined,
    labels: baseLabels,
    tools: undefined,
    components: {},
    layout: "topics",
    defaultOpen,
    redact: undefined,
  }),
);

export function useKit(): Kit {
  return useContext(KitContext);
}
