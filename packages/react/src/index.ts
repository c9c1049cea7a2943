"use client";

export { Activity, type ActivityProps } from "./activity/activity.tsx";
export { ApprovalCard } from "./approvals/approval-card.tsx";
export type { ApprovalCardProps, ApprovalSend, RequestState } from "./approvals/approval-props.ts";
export { Changes, type ChangesProps } from "./changes/changes.tsx";
export { AgentChat } from "./chat/agent-chat.tsx";
export { ChatBanner, type ChatBannerProps } from "./chat/chat-banner.tsx";
export { ChatHelp, type ChatHelpProps } from "./chat/chat-help.tsx";
export type { AgentChatProps, MessageTarget } from "./chat/chat-props.ts";
export { StyledLines, type StyledLinesProps } from "./chat/styled-lines.tsx";
export type { AttachmentLimits } from "./composer/attachments.ts";
export { CompletionPopup, type CompletionPopupProps } from "./composer/completion-popup.tsx";
export type {
  CompletionSource,
  ComposedMessage,
  ComposerInputProps,
  ComposerProps,
  SlashCommand,
} from "./composer/composer-props.ts";
export { Composer } from "./composer/composer.tsx";
export { ChatStatusLine, type ChatStatusLineProps } from "./composer/status-line.tsx";
export { Conversation, type ConversationProps } from "./conversation/conversation.tsx";
export type { OnLoadOlder } from "./conversation/older-turns.tsx";
export { defaultLabels, type LabelOverrides, type Labels } from "./labels/all-labels.ts";
export type { MarkdownOptions, MarkdownProps } from "./markdown/markdown-context.ts";
export { FinalAnswer, type FinalAnswerProps } from "./messages/final-answer.tsx";
export { ActivityProvider, type ActivityProviderProps } from "./provider/activity-provider.tsx";
export type { Components, Layout, ToolView } from "./provider/kit.ts";
export type { ToolRowProps } from "./tools/tool-props.ts";
export { ToolRow } from "./tools/tool-row.tsx";
export { Topic, type TopicProps } from "./topics/topic.tsx";
export type { OnVersionChange, VersionChange } from "./versions/version-host.ts";
