import { activityIcons } from "./activity-icons.ts";

/** Names an icon, so that any renderer can draw it. Later releases may add members. */
export type IconKey =
  | "brain"
  | "wrench"
  | "question-mark"
  | "check"
  | "cross"
  | "triangle"
  | "info"
  | "slash"
  | "file"
  | "pencil"
  | "trash"
  | "move"
  | "search"
  | "terminal"
  | "globe"
  | "list"
  | "bot"
  | "bolt"
  | "user-check"
  | "clock"
  | "infinity"
  | "shield-check";

/** What an activity is, which decides its colour and default icon. */
export type ActivityType =
  | "thinking"
  | "tool"
  | "approval"
  | "success"
  | "error"
  | "warning"
  | "info"
  | "cancelled";

type Trait = "isTerminal" | "isInProgress" | "isProblem";

/** How a type of activity is named, drawn and classed. */
export type ActivityTypeInfo = Readonly<
  { displayName: string; icon: IconKey } & Record<Trait, boolean>
>;

function type(displayName: string, icon: IconKey, ...traits: Trait[]): ActivityTypeInfo {
  return {
    displayName,
    icon,
    isTerminal: traits.includes("isTerminal"),
    isInProgress: traits.includes("isInProgress"),
    isProblem: traits.includes("isProblem"),
  };
}

/** Each type of activity: its name, its icon and its class. */
export const activityTypes: Readonly<Record<ActivityType, ActivityTypeInfo>> = {
  thinking: type("Thinking", activityIcons.thinking, "isInProgress"),
  tool: type("Tool Execution", activityIcons.tool, "isInProgress"),
  approval: type("Awaiting Approval", activityIcons.approval, "isInProgress"),
  success: type("Success", activityIcons.success, "isTerminal"),
  error: type("Error", activityIcons.error, "isTerminal", "isProblem"),
  warning: type("Warning", activityIcons.warning, "isProblem"),
  info: type("Info", activityIcons.info),
  cancelled: type("Cancelled", activityIcons.cancelled, "isTerminal", "isProblem"),
};
