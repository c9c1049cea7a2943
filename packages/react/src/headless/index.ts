"use client";

export { useApproval, type ApprovalOffer, type ApprovalState } from "./approvals/use-approval.ts";
export { useFeedback, type FeedbackState } from "./feedback/use-feedback.ts";
export { useToolResponse, type ToolResponse } from "./inline/use-tool-response.ts";
export { useOpenState, type OpenState } from "./open-state/use-open-state.ts";
export { useTopic, type TopicState } from "./open-state/use-topic.ts";
export { ActivityProvider, type ActivityProviderProps } from "./provider/activity-provider.tsx";
export { SessionProvider, useTurns, type SessionProviderProps } from "./turns/session-provider.tsx";
export {
  TurnProvider,
  useBlocks,
  useTurn,
  type TurnProviderProps,
} from "./turns/turn-provider.tsx";
export { useFollow, type Following } from "./turns/use-follow.ts";
export { useToolWording, type ToolWording } from "./wording/use-tool-wording.ts";
