import type { ChatModel, HelpGroup, Turn } from "@stepfold/core";
import type { Suggestion } from "../suggestions/suggestions.tsx";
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
    /** Messages that one click sends, while there are no turns. */
    suggestions?: readonly Suggestion[];
    /** The same, under the latest turn once it has ended with an answer. A function is given that turn. */
    followUps?: readonly Suggestion[] | ((turn: Turn) => readonly Suggestion[] | undefined);
    /** Offers `/reasoning`, and `/help` if there is `help`. With no command, the input has no hint of `/`. @default true */
    builtInCommands?: boolean;
    /** With it, `/help` shows these keys. */
    help?: readonly HelpGroup[];
    /** The user has asked to close the help overlay. */
    onHelpClose?: () => void;
  };
