import type { Chat } from "@ai-sdk/react";
import { encodeFile, type ChatLink } from "@stepfold/adapters/internal";
import type { ApprovalAnswer, ToolResult, Turn } from "@stepfold/core";
import type { FileUIPart, UIMessage } from "ai";
import type { Actions } from "./actions.ts";

/** The props that make `AgentChat` a whole chat. */
export type AgentChatBindings = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** The default limits on files. Pass your own after these props, or `undefined` for no files. */
  readonly attachments: Readonly<Record<string, never>>;
  /** Resolves once the message is in the chat. Its response comes through `turns`. */
  readonly onSend: (message: {
    readonly text: string;
    readonly files: readonly File[];
  }) => Promise<void>;
  readonly onStop: () => Promise<void>;
  readonly onRetry: (target: { readonly messageId: string }) => void;
  readonly onEdit: (target: { readonly messageId: string; readonly text: string }) => void;
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
  /** Sends the result that a tool's `Inline` gives, and resumes the run once its step has every answer. */
  readonly onToolResult: (result: ToolResult) => Promise<void>;
  /** Keeps a call from before a reload open, for its `Inline` to answer. */
  readonly onToolWait: (call: { readonly callId: string }) => void;
  readonly onVersionChange: (target: { readonly turnId: string; readonly index: number }) => void;
};

async function filePart(file: File): Promise<FileUIPart> {
  const { mediaType, data } = await encodeFile(file);
  return { type: "file", filename: file.name, mediaType, url: `data:${mediaType};base64,${data}` };
}

export function bind<Message extends UIMessage>(
  chat: Chat<Message>,
  link: ChatLink,
  actions: Actions<Message>,
): Omit<AgentChatBindings, "turns"> {
  return {
    sessionId: chat.id,
    attachments: {},
    onStop: link.stop,
    onApproval: link.answer,
    onToolResult: link.respond,
    onToolWait: link.claim,

    async onSend({ text, files: attached }) {
      const files = attached.length > 0 ? await Promise.all(attached.map(filePart)) : [];
      void actions.sendMessage(text ? { text, files } : { files });
    },

    // The second half of a double click finds the chat busy, and does nothing.
    onRetry({ messageId }) {
      if (!actions.isBusy()) void actions.retry(messageId);
    },

    onEdit({ messageId, text }) {
      if (!actions.isBusy()) void actions.edit(messageId, text);
    },

    onVersionChange({ turnId, index }) {
      if (!actions.isBusy()) actions.showVersion(turnId, index);
    },
  };
}
