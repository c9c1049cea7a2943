import type { ChatStatus, VimMode } from "@stepfold/core";
import { counted, formatNumber, formatSize } from "@stepfold/core/internal";

export type ComposerLabels = {
  readonly input: string;
  readonly placeholder: (offers: { commands: boolean; mentions: boolean }) => string;
  readonly send: string;
  readonly stop: string;
  readonly sendFailed: (reason: string) => string;
  readonly commandFailed: (reason: string) => string;
  /** Why nothing can be sent. */
  readonly empty: string;
  readonly cannotSend: string;

  readonly queue: string;
  readonly queueName: string;
  /** How many messages will be sent when the run completes, and how many wait for the user. */
  readonly queued: (count: number) => string;
  readonly held: (count: number) => string;
  readonly sendNow: string;
  readonly sendNext: string;
  readonly editQueued: string;
  readonly removeQueued: string;
  readonly queuedMessage: string;
  readonly save: string;
  readonly cancel: string;

  readonly attach: (limits: { maxFiles: number; maxBytes: number; accept?: string }) => string;
  readonly remove: (name: string) => string;
  readonly tooMany: (name: string, maxFiles: number) => string;
  readonly tooLarge: (name: string, maxBytes: number) => string;
  readonly wrongType: (name: string, accept: string) => string;
  readonly noAttachments: string;
  /** A file that was attached before a reload. */
  readonly lostFile: (name: string) => string;

  readonly completion: Readonly<Record<"slash" | "mention", string>>;
  readonly suggestions: (count: number) => string;
  readonly suggestionsFailed: string;
  /** The name of the group of messages that one click sends. */
  readonly suggested: string;

  readonly status: Readonly<Record<ChatStatus, string>>;
  readonly waitingForApproval: string;
  readonly thinkingLevel: (level: string) => string;
  readonly mode: Readonly<Record<VimMode, string>>;
  /** All three count from 1. */
  readonly position: (line: number, column: number, lineCount: number) => string;
};

const files = counted("# file");

export const composerLabels: ComposerLabels = {
  input: "Message",
  placeholder: ({ commands, mentions }) =>
    `Ask anything${commands ? ", / for commands" : ""}${mentions ? ", @ to mention" : ""}`,
  send: "Send",
  stop: "Stop",
  sendFailed: (reason) => `Not sent. ${reason}`.trim(),
  commandFailed: (reason) => `The command failed. ${reason}`.trim(),
  empty: "Write a message first.",
  cannotSend: "Messages cannot be sent here.",

  queue: "Queue message",
  queueName: "Queued messages",
  queued: counted(
    "# message will be sent when the run completes",
    "# messages will be sent in turn, as each run completes",
  ),
  held: counted("# message waits for you to send it", "# messages wait for you to send them"),
  sendNow: "Send now",
  sendNext: "Send after this run",
  editQueued: "Edit queued message",
  removeQueued: "Remove queued message",
  queuedMessage: "Queued message",
  save: "Save",
  cancel: "Cancel",

  attach: ({ maxFiles, maxBytes, accept }) =>
    `Attach up to ${files(maxFiles)} of ${formatSize(maxBytes)} each${accept ? ` (${accept})` : ""}`,
  remove: (name) => `Remove ${name}`,
  tooMany: (name, maxFiles) => `${name} was not attached: the limit is ${files(maxFiles)}.`,
  tooLarge: (name, maxBytes) => `${name} was not attached: it is over ${formatSize(maxBytes)}.`,
  wrongType: (name, accept) => `${name} was not attached: only ${accept} can be.`,
  noAttachments: "Files cannot be attached here.",
  lostFile: (name) => `${name} was not saved. Attach it again.`,

  completion: { slash: "Commands", mention: "Mentions" },
  suggestions: counted("# suggestion"),
  suggestionsFailed: "Suggestions could not be loaded.",
  suggested: "Suggested messages",

  status: {
    idle: "Idle",
    thinking: "Thinking",
    "running-tool": "Running a tool",
    waiting: "Waiting",
    error: "Error",
  },
  waitingForApproval: "Waiting for approval",
  thinkingLevel: (level) => `Thinking: ${level}`,
  mode: {
    normal: "Normal",
    insert: "Insert",
    visual: "Visual",
    command: "Command",
    "operator-pending": "Operator",
    search: "Search",
    replace: "Replace",
  },
  position: (line, column, lineCount) =>
    `Ln ${formatNumber(line)}/${formatNumber(lineCount)}, Col ${formatNumber(column)}`,
};
