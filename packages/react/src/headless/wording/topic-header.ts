import type { Item, ToolItem, ToolStatus } from "@stepfold/core";
import { describeTopic, failureReason, gistOf } from "@stepfold/core/internal";
import { historyName } from "@stepfold/store/internal";
import type { StoreOptions } from "@stepfold/store";
import type { Kit } from "../provider/kit.ts";

// The words of a topic's header, apart from how they are drawn, so that they can be searched.

/** What a header must not hide, most urgent first. */
const FLAGGED = [
  "failed",
  "awaiting-approval",
  "running",
  "pending",
  "denied",
  "interrupted",
  "cancelled",
] as const;

/** An open topic draws only the rows in view. With more calls than this, it does not read them all. */
const MANY_CALLS = 200;

export type Flag = { readonly status: ToolStatus; readonly text: string };

/** Such as "1 failed", for each status that needs notice. */
export function flagsOf({ labels }: Kit, calls: readonly ToolItem[]): Flag[] {
  const unusual = calls.filter(({ status }) => status !== "succeeded");

  return FLAGGED.flatMap((status) => {
    const count = unusual.filter((call) => call.status === status).length;
    return count ? { status, text: labels.toolCount[status](count) } : [];
  });
}

/** A header has little room, so the exit code that leads a reason is left to the row. */
function causeOf({ redact, labels }: Kit, call: ToolItem): string {
  const reason = failureReason(call, redact, labels.tool.exitCode);
  return call.exitCode ? reason.replace(/^.*?: /, "") : reason;
}

/** The name that a topic has where the store holds none: by default, its reasoning's own title. */
export function derivedName(
  options: StoreOptions,
  reasoning: string,
  hideReasoning: boolean | undefined,
): string | undefined {
  // The default name is a title taken from the reasoning, so `hideReasoning` drops it. A name from
  // the host's own `nameHistory` stays.
  return hideReasoning && !options.nameHistory ? undefined : historyName(options, reasoning);
}

/** What follows the name in a topic's header. A closed one stands in for its rows, and says more. */
export function topicHeader(kit: Kit, items: readonly Item[], isNamed: boolean, isOpen: boolean) {
  const { calls } = describeTopic(items);
  const options = { ...kit, isNamed };
  if (isOpen) {
    const isLarge = calls.length > MANY_CALLS;
    const gist = isLarge ? [{ text: kit.labels.work.calls(calls.length) }] : gistOf(items, options);
    return { gist, flags: [], reason: "" };
  }

  const current = calls.findLast(({ status }) => status === "running");
  const flags = flagsOf(kit, calls);
  // Beside both a name and a gist there is no room for a cause, so that is left to the row.
  const failure =
    !isNamed && flags.length === 1 && calls.findLast(({ status }) => status === "failed");

  return {
    gist: gistOf(current ? [current] : items, options),
    flags,
    /** Why the last call that failed did. */
    reason: failure ? causeOf(kit, failure) : "",
  };
}
