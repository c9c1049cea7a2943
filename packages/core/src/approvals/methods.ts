import type { IconKey } from "../item-kinds/activity-types.ts";
import type { ApprovalMethod } from "../timeline/approval.ts";
import type { ApprovalItem, ToolItem } from "../timeline/item.ts";
import type { Turn } from "../timeline/turn.ts";
import { isEqual, isRecord } from "../timeline/values.ts";
import { approvalOf } from "../timeline/links.ts";

/** Each way a call can be approved: its name, its icon, and whether that took no click. */
export const approvalMethods: Readonly<
  Record<
    ApprovalMethod,
    { readonly displayName: string; readonly icon: IconKey; readonly isAutomatic: boolean }
  >
> = {
  auto: { displayName: "Auto-approved", icon: "bolt", isAutomatic: true },
  user: { displayName: "User approved", icon: "user-check", isAutomatic: false },
  session: { displayName: "Session remembered", icon: "clock", isAutomatic: true },
  always: { displayName: "Always allowed", icon: "infinity", isAutomatic: true },
  trusted: { displayName: "Trusted tool", icon: "shield-check", isAutomatic: true },
};

/** Undefined where the call was not approved, or where nobody said how. */
export function approvalMethodOf(call: ToolItem, turn: Turn): ApprovalMethod | undefined {
  return methodOf(call, approvalOf(call, turn));
}

export function methodOf(
  call: ToolItem,
  approval: ApprovalItem | undefined,
): ApprovalMethod | undefined {
  if (call.status === "denied") return undefined;
  if (!approval || approval.questions) return call.approvalMethod;
  // Arguments that the agent changed after the approval were not approved.
  const isSame = approval.method !== "user" || covers(approval.input, call.input);
  return approval.status === "allowed" && isSame
    ? (approval.method ?? call.approvalMethod)
    : undefined;
}

/** Agents add arguments as they go, so only a change to one that was shown counts. */
function covers(approved: unknown, actual: unknown): boolean {
  if (approved === undefined || actual === undefined) return true;
  if (!isRecord(approved) || !isRecord(actual)) return isEqual(approved, actual);
  return Object.keys(approved).every(
    (key) => !(key in actual) || isEqual(approved[key], actual[key]),
  );
}
