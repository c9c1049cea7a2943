import type { ApprovalItem, Turn } from "@stepfold/core";
import { batchOf, holdsBack, isLive } from "@stepfold/core/internal";
import { isInline } from "../inline/inline-calls.ts";
import type { Kit } from "../provider/kit.ts";

/** Why an answer has not been sent yet, as the key of the label that says so. */
export type Wait = "waitsForOthers" | "waitsForForm";

export function waitOf(request: ApprovalItem, turn: Turn, tools: Kit["tools"]): Wait | undefined {
  const { status, batchId } = request;
  const isAnswered = status === "allowed" || status === "denied";
  if (!isAnswered || batchId === undefined || !isLive(turn.status)) return undefined;
  if (batchOf(request, turn).some((each) => each.status === "pending")) return "waitsForOthers";

  const calls = turn.items.filter((item) => holdsBack(item, batchId));
  if (calls.length === 0) return undefined;
  return calls.some((call) => isInline(call, tools)) ? "waitsForForm" : "waitsForOthers";
}
