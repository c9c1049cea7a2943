export { activityOf, type ItemActivity } from "./item-kinds/activity-of.ts";
export {
  activityTypes,
  type ActivityType,
  type ActivityTypeInfo,
  type IconKey,
} from "./item-kinds/activity-types.ts";
export {
  completeActivity,
  createActivity,
  type ActivityOptions,
  type NoticeActivityOptions,
  type ToolActivityOptions,
} from "./item-kinds/creators.ts";
export { approvalMethods } from "./approvals/methods.ts";
export { createChatReader } from "./chat/chat-reader.ts";
export { chatFingerprint } from "./chat/fingerprint.ts";
export type {
  ApprovalPreview,
  ChatCompletion,
  ChatMessage,
  ChatModel,
  ChatPrompt,
  ChatStatus,
  CompletionCandidate,
  HelpGroup,
  TextPosition,
  VimMode,
} from "./chat/model.ts";
export {
  compareRuns,
  type ComparedFile,
  type ComparedStep,
  type FileOutcome,
  type RunComparison,
} from "./comparison/compare-runs.ts";
export type { RunStep } from "./comparison/run-steps.ts";
export type { RecordedSum, RunTotals } from "./comparison/run-totals.ts";
export type { Rgb, StyledLine, StyledRun } from "./timeline/styled-line.ts";
export {
  decisionLog,
  type DecisionLog,
  type DecisionLogOptions,
  type ToolDecision,
} from "./reports/decision-log.ts";
export type { RationaleSource } from "./reports/rationale.ts";
export { reduceEvents } from "./reducer/reduce-events.ts";
export { unmasked } from "./secrets/masked-copy.ts";
export { redact, type RedactOptions } from "./secrets/redact.ts";
export { endReasons, type EndReasonInfo } from "./timeline/end-reasons.ts";
export { summarizeTurn, type TurnSummary } from "./summary/summarize-turn.ts";
export type {
  ApprovalAnswer,
  ApprovalChoice,
  ApprovalDecision,
  ApprovalGrant,
  ApprovalMethod,
  ApprovalOption,
  ApprovalRequest,
  ApprovalScope,
  ApprovalStatus,
  Question,
} from "./timeline/approval.ts";
export type { ActivityEvent } from "./timeline/event.ts";
export type {
  ApprovalItem,
  Attachment,
  CustomItem,
  FileItem,
  Item,
  NoticeItem,
  NoticeKind,
  NoticeLevel,
  PlanEntry,
  PlanItem,
  ReasoningItem,
  SourceItem,
  TextItem,
  ToolItem,
  UserItem,
} from "./timeline/item.ts";
export type { FileChange, Risk, ToolCall, ToolKind, ToolStatus } from "./timeline/tool.ts";
export type {
  Diagnostic,
  EndReason,
  Turn,
  TurnStatus,
  TurnVersion,
  Usage,
} from "./timeline/turn.ts";
export {
  describeResult,
  type ContentType,
  type ToolResultDisplay,
} from "./tools/describe-result.ts";
export {
  describeTool,
  type ToolDefinition,
  type ToolDescription,
  type ToolOptions,
} from "./tools/describe-tool.ts";
export type { TargetStyle, ToolAction, ToolCategory, ToolWords } from "./tools/wording.ts";
export { defaultOpen, type OpenContext } from "./topics/default-open.ts";
export type { TopicPhase } from "./topics/describe-topic.ts";
export { groupChildren, groupTopics, type Block, type TopicBlock } from "./topics/group-topics.ts";
export type { ToolResult } from "./timeline/left-calls.ts";
