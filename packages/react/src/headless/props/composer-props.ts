import type {
  ChatCompletion,
  ChatPrompt,
  ChatStatus,
  CompletionCandidate,
  VimMode,
} from "@stepfold/core";
import type { ComponentType, ReactNode } from "react";
import type { DivProps } from "./part-props.ts";

/** What a message may carry. The attach button states it, and a refusal names it. */
export type AttachmentLimits = {
  /** As on a file input, such as `image/*, .pdf`. Default: any type. */
  readonly accept?: string;
  /** @default 5 */
  readonly maxFiles?: number;
  /** For each file. @default 10_000_000 */
  readonly maxBytes?: number;
};

/** What the user sends. The text is exactly as they wrote it. */
export type ComposedMessage = { readonly text: string; readonly files: readonly File[] };

/** Suggests what may follow a `/` or an `@`. The signal aborts when the query changes. */
export type CompletionSource = (
  query: string,
  options: { readonly signal: AbortSignal },
) => readonly CompletionCandidate[] | Promise<readonly CompletionCandidate[]>;

/** A command that `/` offers. */
export type SlashCommand = {
  /** Without the slash. */
  readonly name: string;
  readonly description?: string;
  /** Runs it in the page instead of sending it. A string that it returns is shown to the user. */
  readonly run?: (argument: string) => string | void | Promise<string | void>;
};

/** What a replacement for the composer's text area is given. */
export type ComposerInputProps = {
  value: string;
  /** Where the caret should be, as an offset in `value`. */
  caret: number | undefined;
  /** Call it when the text or the caret changes. */
  onChange: (value: string, caret: number) => void;
  /** Call it first for each key. If it returns true, the key has been used. */
  onKeyDown: (event: KeyboardEvent) => boolean;
  /** Feeds the mode badge. */
  onModeChange: (mode: VimMode | undefined) => void;
  placeholder: string;
  /** A fixed height in lines, where the host asks for one. */
  rows: number | undefined;
  /** Put these on the editable element. They name it, and tie it to the suggestions. */
  attributes: Readonly<Record<`aria-${string}`, string>>;
};

/** The settings that `Composer` and `AgentChat` share. */
export type ComposerOptions = {
  /** If it throws or rejects, the message goes back into the input, under the error. */
  onSend?: (message: ComposedMessage) => unknown;
  /** With it, the send button becomes Stop while the agent is busy. */
  onStop?: () => unknown;
  /** The agent is busy while `thinking`, `running-tool` or `waiting`. */
  status?: ChatStatus;
  /** Leaves out the word for `status`, such as "Idle", under the input. @default false */
  hideStatus?: boolean;
  /** The host takes messages while the agent is busy, so none is queued. @default false */
  sendsWhileBusy?: boolean;
  /** Shown under the input. */
  modelName?: string;
  /** Shown after the model's name. */
  thinkingLevel?: string;
  /** What the empty input says. Default: a label that mentions `/` and `@` where they are offered. */
  placeholder?: string;
  /**
   * Takes the focus in each session, unless the user is in another field or on a touch screen.
   * Default: in `AgentChat`, while the session has no turns.
   */
  autoFocus?: boolean;
  /** Offered after a `/` that starts the message. */
  commands?: readonly SlashCommand[];
  /** Sources of suggestions. Those for `slash` follow the `commands`. */
  completions?: { readonly slash?: CompletionSource; readonly mention?: CompletionSource };
  /** Turns attachments on. `{}` takes the default limits. */
  attachments?: AttachmentLimits;
  /** Replaces the text area, for instance with an editor. */
  Input?: ComponentType<ComposerInputProps>;
  /** More controls, after the attach button. */
  controls?: ReactNode;
  /** Hears of each edit and move of the caret, and of the clearing that follows a send. */
  onPromptChange?: (prompt: Required<Pick<ChatPrompt, "text" | "cursor">>) => void;
  /** Sees each key first, except during IME composition. `preventDefault()` takes the key. */
  onPromptKeyDown?: (event: KeyboardEvent) => void;
  /** Asks the host to move the selection of its own completion, or with `undefined` to close it. */
  onCompletionChange?: (completion: ChatCompletion | undefined) => void;
};

/** The props of `Composer`. */
export type ComposerProps = Omit<DivProps, "children"> &
  ComposerOptions & {
    /** Each session keeps its own draft and queue, until the session is deleted. */
    sessionId?: string;
    /** The prompt, where the host owns it. */
    prompt?: ChatPrompt;
    /** The open suggestions, where the host owns them. */
    completion?: ChatCompletion;
  };
