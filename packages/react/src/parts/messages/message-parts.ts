"use client";

import type { NoticeItem, TextItem, Turn, UserItem } from "@stepfold/core";
import { createContext, type ComponentType } from "react";

/** What `AgentChat` draws in its own way. A page with only a `Conversation` carries none of it. */
export type MessageParts = {
  readonly User?: ComponentType<{ item: UserItem }>;
  readonly Text?: ComponentType<{ item: TextItem; final: boolean }>;
  /** The card that says why a turn ended. */
  readonly Ending?: ComponentType<{ item: NoticeItem; turn: Turn }>;
};

export const MessagePartsContext = createContext<MessageParts>({});
