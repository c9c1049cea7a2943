import type { ChatStatus, VimMode } from "@stepfold/core";
import { counted, formatNumber, formatSize } from "@stepfold/core/internal";

export type ComposerLabels = {
  readonly input: string;
  readonly placeholder: (offers: { commands: boolean; mentions: boolean }) => string;
  readonly send: string;
  readonly stop: string;
  readonly sendFailed: (reason: string) => string;
  readonly commandFailed: (reason: string) => string;

  readonly attach: (limits: { maxFiles: number; maxBytes: number; accept?: string }) => string;
  readonly remove: (name: string) => string;
  readonly tooMany: (name: string, maxFiles: number) => string;
  readonly tooLarge: (name: string, maxBytes: number) => string;
  readonly wrongType: (name: string, accept: string) => string;
  readonly noAttachments: string;

  readonly completion: Readonly<Record<"slash" | "mention", string>>;
  readonly suggestions: (count: number) => string;
  readonly suggestionsFailed: string;

  readonly status: Readonly<Record<ChatStatus, string>>;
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

  attach: ({ maxFiles, maxBytes, accept }) =>
    `Attach up to ${files(maxFiles)} of ${formatSize(maxBytes)} each${accept ? ` (${accept})` : ""}`,
  remove: (name) => `Remove ${name}`,
  tooMany: (name, maxFiles) => `${name} was not attached: the limit is ${files(maxFiles)}.`,
  tooLarge: (name, maxBytes) => `${name} was not attached: it is over ${formatSize(maxBytes)}.`,
  wrongType: (name, accept) => `${name} was not attached: only ${accept} can be.`,
  noAttachments: "Files cannot be attached here.",

  completion: { slash: "Commands", mention: "Mentions" },
  suggestions: counted("# suggestion"),
  suggestionsFailed: "Suggestions could not be loaded.",

  status: {
    idle: "Idle",
    thinking: "Thinking",
    "running-tool": "Running a tool",
    waiting: "Waiting",
    error: "Error",
  },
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
