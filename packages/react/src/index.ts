"use client";

export { Activity, type ActivityProps } from "./activity/activity.tsx";
export { ApprovalCard } from "./approvals/approval-card.tsx";
export type { ApprovalCardProps } from "./approvals/approval-props.ts";
export { Conversation, type ConversationProps } from "./conversation/conversation.tsx";
export { defaultLabels, type LabelOverrides, type Labels } from "./labels/all-labels.ts";
export type { MarkdownOptions, MarkdownProps } from "./markdown/markdown-context.ts";
export { FinalAnswer, type FinalAnswerProps } from "./messages/final-answer.tsx";
export { ActivityProvider, type ActivityProviderProps } from "./provider/activity-provider.tsx";
export type { Components, Layout, ToolView } from "./provider/kit.ts";
export type { ToolRowProps } from "./tools/tool-props.ts";
export { ToolRow } from "./tools/tool-row.tsx";
export { Topic, type TopicProps } from "./topics/topic.tsx";
