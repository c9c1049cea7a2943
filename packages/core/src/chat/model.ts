import type { ApprovalRequest, ApprovalStatus } from "../timeline/approval.ts";
import type { Attachment, NoticeLevel } from "../timeline/item.ts";
import type { FileChange, ToolCall } from "../timeline/tool.ts";
import type { Usage } from "../timeline/turn.ts";
import type { StyledLine } from "../timeline/styled-line.ts";

/** What the agent is doing. Later releases may add members. */
export type ChatStatus = "idle" | "thinking" | "running-tool" | "waiting" | "error";

/** The mode of an input with vim keys. */
export type VimMode =
  | "normal"
  | "insert"
  | "visual"
  | "command"
  | "operator-pending"
  | "search"
  | "replace";

/** A place in the prompt. Both count from 0, the column in UTF-16 code units. */
export type TextPosition = { readonly line: number; readonly column: number };

/** What the user is writing. */
export type ChatPrompt = {
  readonly text: string;
  /** Left out, the caret stays where the browser has it. */
  readonly cursor?: TextPosition;
  /** Shown beside the mode. Default: the lines of `text`. */
  readonly lineCount?: number;
  /** The input's height in lines. Default: it grows with the text. */
  readonly visibleRows?: number;
  /** Shown as a badge. */
  readonly mode?: VimMode;
};

/** One suggestion. */
export type CompletionCandidate = {
  /** What is inserted after the `/` or `@`. */
  readonly value: string;
  /** Shown instead of the value. */
  readonly label?: string;
  readonly description?: string;
};

/** An open list of suggestions. */
export type ChatCompletion = {
  readonly kind: "slash" | "mention";
  readonly candidates: readonly CompletionCandidate[];
  /** The index of the highlighted candidate. */
  readonly selected: number;
  /** Where its `/` or `@` stands. */
  readonly anchor: TextPosition;
};

/** A titled list of keys and what they do. */
export type HelpGroup = {
  readonly title: string;
  readonly entries: readonly { readonly key: string; readonly description: string }[];
};

/** What an approval card shows of the call. */
export type ApprovalPreview =
  | ({ readonly type: "diff" } & FileChange)
  | { readonly type: "command"; readonly command: string }
  | { readonly type: "target"; readonly target: string }
  | { readonly type: "arguments"; readonly arguments: unknown };

type Streams = {
  /** Default: while it is the last message and the status is `thinking`. */
  readonly streaming?: boolean;
};

type Call = Omit<ToolCall, "styled">;

/** One message of a view model. Later releases may add members. */
export type ChatMessage = {
  /** The same in every frame. Without one, a message is recognised by its content and place. */
  readonly id?: string | number;
} & (
  | { readonly type: "user"; readonly text: string; readonly attachments?: readonly Attachment[] }
  | ({ readonly type: "assistant"; readonly text: string } & Streams)
  | ({ readonly type: "styled-assistant"; readonly lines: readonly StyledLine[] } & Streams)
  | ({
      readonly type: "thinking";
      readonly text: string;
      /** Whether it is closed until the user chooses. */
      readonly collapsed?: boolean;
    } & Streams)
  | ({ readonly type: "tool" } & Call)
  | ({ readonly type: "styled-tool"; readonly lines: readonly StyledLine[] } & Omit<Call, "output">)
  | ({
      readonly type: "approval";
      readonly toolName: string;
      /** Default: `pending`. */
      readonly status?: ApprovalStatus;
      /** What `onApproval` is told. Default: the message's id. */
      readonly requestId?: string;
      /** The `callId` of a tool message, which is its id by default. */
      readonly callId?: string | number;
      readonly preview?: ApprovalPreview;
    } & Omit<ApprovalRequest, "input">)
  | { readonly type: "system"; readonly text: string; readonly level?: NoticeLevel }
  | ({ readonly type: "usage" } & Usage)
);

/** All that a chat panel shows, as plain data that survives JSON. */
export type ChatModel = {
  /** With `false`, nothing is rendered. Default: true. */
  readonly visible?: boolean;
  /** Default: `idle`. */
  readonly status?: ChatStatus;
  readonly modelName?: string;
  /** In the host's own words, such as "high". */
  readonly thinkingLevel?: string;
  readonly messages: readonly ChatMessage[];
  /** Left out, the panel keeps the prompt itself. */
  readonly prompt?: ChatPrompt;
  readonly completion?: ChatCompletion;
  /** A banner above the prompt. */
  readonly pendingApproval?: { readonly toolName: string; readonly summary?: string };
  /** The help overlay is open while this is set. */
  readonly help?: readonly HelpGroup[];
};
