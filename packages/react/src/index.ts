"use client";

export { Activity, type ActivityProps } from "./conversation/activity.tsx";
export { ApprovalCard } from "./parts/approvals/approval-card.tsx";
export type {
  ApprovalCardProps,
  ApprovalSend,
  RequestState,
} from "./headless/props/approval-props.ts";
export { Changes, type ChangesProps } from "./parts/changes/changes.tsx";
export { AgentChat } from "./panel/chat/agent-chat.tsx";
export { ChatBanner, type ChatBannerProps } from "./panel/chat/chat-banner.tsx";
export { ChatHelp, type ChatHelpProps } from "./panel/chat/chat-help.tsx";
export type { AgentChatProps, MessageTarget } from "./panel/chat/chat-props.ts";
export { StyledLines, type StyledLinesProps } from "./panel/chat/styled-lines.tsx";
export { CompletionPopup, type CompletionPopupProps } from "./panel/composer/completion-popup.tsx";
export type {
  AttachmentLimits,
  CompletionSource,
  ComposedMessage,
  ComposerInputProps,
  ComposerProps,
  SlashCommand,
} from "./headless/props/composer-props.ts";
export { Composer } from "./panel/composer/composer.tsx";
export { ChatStatusLine, type ChatStatusLineProps } from "./panel/composer/status-line.tsx";
export {
  Suggestions,
  type Suggestion,
  type SuggestionsProps,
} from "./panel/suggestions/suggestions.tsx";
export { ThreadList } from "./panel/threads/thread-list.tsx";
export type { Thread, ThreadListProps } from "./panel/threads/thread-props.ts";
export type { Feedback, OnFeedback } from "./headless/feedback/feedback-handler.ts";
export { Conversation, type ConversationProps } from "./conversation/conversation.tsx";
export type { OnLoadOlder } from "./conversation/older-turns.tsx";
export { defaultLabels, type LabelOverrides, type Labels } from "./headless/labels/all-labels.ts";
export type {
  FenceProps,
  MarkdownOptions,
  MarkdownProps,
} from "./headless/props/markdown-context.ts";
export { FinalAnswer, type FinalAnswerProps } from "./parts/messages/final-answer.tsx";
export {
  ActivityProvider,
  type ActivityProviderProps,
} from "./headless/provider/activity-provider.tsx";
export type { Components, SlotProps } from "./headless/props/slot-props.ts";
export type { Layout, ToolView } from "./headless/provider/kit.ts";
export type { InlineProps } from "./headless/props/inline-props.ts";
export type { ToolRowProps } from "./headless/props/tool-props.ts";
export { ToolRow } from "./parts/tools/tool-row.tsx";
export { Topic, type TopicProps } from "./parts/topics/topic.tsx";
export type { OnVersionChange, VersionChange } from "./conversation/versions/version-host.ts";
