"use client";

import type { ToolCall, ToolDescription } from "@stepfold/core";
import { phrasedAs, toolPhrase } from "@stepfold/core/internal";
import { useKit, type Kit } from "../../headless/provider/kit.ts";

/** A call's sentence up to its target, such as "Failed to read" or "Created invoice". */
export function verbOf({ labels, describe }: Kit, call: ToolCall): string {
  return toolPhrase(describe(call), phrasedAs(call), labels);
}

export function Target({ tool }: { tool: ToolDescription }) {
  if (!tool.target) return null;

  return (
    <span className="sf-target" data-style={tool.targetStyle}>
      <bdi dir={tool.targetStyle === "text" ? "auto" : "ltr"}>{tool.target}</bdi>
    </span>
  );
}

/** The verb and the target of a call. */
export function ToolSentence({ call }: { call: ToolCall }) {
  const kit = useKit();

  return (
    <>
      <span className="sf-verb">{verbOf(kit, call)}</span> <Target tool={kit.describe(call)} />
    </>
  );
}
