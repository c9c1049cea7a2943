"use client";

import type { ToolCall, ToolDescription } from "@stepfold/core";
import { useKit, type Kit } from "../provider/kit.ts";

/** Such as "Failed to read". A tool without verbs of its own is named too. */
export function verbOf({ labels, describe }: Kit, call: ToolCall): string {
  const { action, words, label } = describe(call);
  const sentence = labels.toolSentence[call.status] ?? labels.toolSentence.interrupted;
  const verb = sentence(words ?? labels.toolWords[action]);
  return action === "other" && !words ? `${verb} ${label || labels.tool.unnamed}` : verb;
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
