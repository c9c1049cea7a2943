"use client";

import type { ToolCall, ToolDescription } from "@stepfold/core";
import { useKit } from "../../headless/provider/kit.ts";
import { verbOf } from "../../headless/wording/use-tool-wording.ts";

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
