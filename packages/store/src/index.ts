export type { OnApproval } from "./approvals/answer.ts";
export type { ActivityStore } from "./activity-store.ts";
export { createActivityStore } from "./create-store.ts";
export { createChatNamer, type ChatNamerOptions } from "./names/chat-namer.ts";
export { nameFromTitle } from "./names/name-from-title.ts";
export type {
  ActivityStorage,
  NameTopic,
  NamingContext,
  OnSessionChange,
  SessionSnapshot,
  StoreOptions,
} from "./options/options.ts";
export type { OnToolResult, OnToolWait, ResponseState } from "./results/send-result.ts";
export { createIndexedDbStorage } from "./storage/indexed-db.ts";
