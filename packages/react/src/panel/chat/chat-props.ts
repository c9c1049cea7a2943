import type { ChatModel, HelpGroup } from "@stepfold/core";
import type { ComposerOptions } from "../../headless/props/composer-props.ts";
import type { ConversationProps } from "../../conversation/conversation.tsx";

/** One of the user's messages, as `onRetry` and `onEdit` are told of it. */
export type MessageTarget = {
  readonly sessionId: string;
  readonly turnId: string;
  /** The id of its item. A view model's numeric id comes back as text. */
  readonly messageId: string;
  /** Its source, or for `onEdit` the new text. */
  readonly text: string;
};

/** The props of `AgentChat`: those of a `Conversation` and of a `Composer`, and these. */
export type AgentChatProps = Omit<ConversationProps, "sessionId" | "find"> &
  ComposerOptions & {
    /** Choices, names, decisions and the draft are kept under it. @default "chat" */
    sessionId?: string;
    /** All of the panel's state, where the host owns it. What it sets outranks the other props. */
    model?: ChatModel;
    /** A button, and Ctrl+F or Cmd+F inside the panel, open the find bar. @default true */
    find?: boolean;
    /** With it, each of the user's messages offers to run again from there. */
    onRetry?: (message: MessageTarget) => unknown;
    /** With it, each of the user's messages can be edited. If it rejects, the edit is kept. */
    onEdit?: (message: MessageTarget) => unknown;
    /** With it, `/help` shows these keys. */
    help?: readonly HelpGroup[];
    /** The user has asked to close the help overlay. */
    onHelpClose?: () => void;
  };
