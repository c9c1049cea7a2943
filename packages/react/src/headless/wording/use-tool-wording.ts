"use client";

import { unmasked, type IconKey, type ToolCall, type ToolItem } from "@stepfold/core";
import {
  activityIcons,
  failureReason,
  mayHaveRun,
  methodOf,
  phrasedAs,
  shortResult,
  toolPhrase,
  TYPE_BY_STATUS,
  statedAs,
} from "@stepfold/core/internal";
import { useContext, useMemo } from "react";
import { useKit, type Kit } from "../provider/kit.ts";
import { LinksContext } from "../provider/scope.ts";

/** A call in words, all of them masked. */
export type ToolWording = {
  /** Its sentence up to the target, in the tense of its status: "Reading", "Failed to read". */
  readonly verb: string;
  /** What it acts on. It may be empty, and is cut to a line. */
  readonly target: string;
  /** Once it has succeeded, a short result such as "12 lines". It may be empty. */
  readonly result: string;
  /** The result is a count, rather than text from the output. */
  readonly isCount: boolean;
  /** Once it has failed, why. */
  readonly reason: string;
  /** Its status in words, such as "succeeded". */
  readonly status: string;
  /** Given where it was allowed and no result came: the warning that it may have run. */
  readonly warning: string | undefined;
  readonly icon: IconKey;
};

/** A call's sentence up to its target, such as "Failed to read" or "Created invoice". */
export function verbOf({ labels, describe }: Kit, call: ToolCall): string {
  return toolPhrase(describe(call), phrasedAs(call), labels);
}

/** A call with what its approval says about it. */
export function useLinkedCall(item: ToolItem): ToolCall {
  const approval = useContext(LinksContext).get(item.id)?.approval;

  return useMemo(
    () =>
      approval
        ? {
            ...item,
            risk: item.risk ?? approval.risk,
            approvalMethod: methodOf(item, approval),
            mayHaveRun: mayHaveRun(item, approval),
            isUnrun: approval.status === "cancelled",
          }
        : item,
    [item, approval],
  );
}

export function useCallWording(call: ToolCall): ToolWording {
  const kit = useKit();

  return useMemo(() => {
    const { labels, describe, redact } = kit;
    const { status } = call;
    const { target, icon } = describe(call);
    const result = status === "succeeded" ? shortResult(call, kit) : undefined;
    const isPlain = status === "succeeded" || status === "pending";

    return {
      verb: verbOf(kit, call),
      target,
      result: !result
        ? ""
        : result.type === "text"
          ? result.text
          : labels.tool[result.type](result.count),
      isCount: !!result && result.type !== "text",
      reason: (status === "failed" && failureReason(call, redact, labels.tool.exitCode)) || "",
      status: labels.toolStatus[statedAs(call)],
      warning: call.mayHaveRun ? labels.mayHaveRun.title : undefined,
      icon: isPlain ? icon : status === "denied" ? "slash" : activityIcons[TYPE_BY_STATUS[status]],
    };
  }, [call, kit]);
}

/** The words for a call, from the provider's `tools` and `labels`. */
export function useToolWording(call: ToolItem): ToolWording {
  return useCallWording(useLinkedCall(unmasked(call)));
}
