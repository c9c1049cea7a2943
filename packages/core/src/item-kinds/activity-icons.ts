import type { ApprovalStatus } from "../timeline/approval.ts";
import type { ToolStatus } from "../timeline/tool.ts";
import type { ActivityType, IconKey } from "./activity-types.ts";

// All that drawing a row needs of an activity.

export const TYPE_BY_STATUS: Record<ToolStatus | ApprovalStatus, ActivityType> = {
  pending: "tool",
  running: "tool",
  "awaiting-approval": "approval",
  succeeded: "success",
  allowed: "success",
  failed: "error",
  denied: "warning",
  interrupted: "warning",
  expired: "warning",
  cancelled: "cancelled",
};

export const activityIcons: Record<ActivityType, IconKey> = {
  thinking: "brain",
  tool: "wrench",
  approval: "question-mark",
  success: "check",
  error: "cross",
  warning: "triangle",
  info: "info",
  cancelled: "slash",
};
