import { counted } from "@stepfold/core/internal";

export type ChatLabels = {
  readonly retry: string;
  readonly edit: string;
  readonly editedMessage: string;
  readonly saveEdit: string;
  readonly cancelEdit: string;
  readonly actionFailed: (reason: string) => string;
  /** Why Retry, or an edit, cannot be sent. */
  readonly busy: string;
  readonly emptyEdit: string;
  /** The question that is put before a message runs again, and the list of what would go. */
  readonly rerunQuestion: string;
  readonly mayRepeat: (tool: string) => string;
  readonly removes: string;
  readonly losesAnswer: string;
  readonly losesTurns: (count: number) => string;
  readonly losesCalls: (count: number) => string;
  readonly losesReceipts: (count: number) => string;
  readonly confirmRetry: string;
  readonly confirmEdit: string;
  readonly find: string;
  readonly help: string;
  readonly closeHelp: string;
  /** The descriptions of the built-in commands. */
  readonly helpCommand: string;
  readonly reasoningCommand: string;
};

export const chatLabels: ChatLabels = {
  retry: "Retry from this message",
  edit: "Edit message",
  editedMessage: "Edited message",
  saveEdit: "Save and send",
  cancelEdit: "Cancel",
  actionFailed: (reason) => `That did not work. ${reason}`.trim(),
  busy: "The agent is still working. Wait for it, or stop it first.",
  emptyEdit: "A message cannot be empty.",
  rerunQuestion: "Run this message again?",
  mayRepeat: (tool) => `${tool} may have run already. Running this again could do it twice.`,
  removes: "This removes from the conversation, for good:",
  losesAnswer: "The answer to this message",
  losesTurns: counted("# later message and its answer", "# later messages and their answers"),
  losesCalls: counted(
    "The record of # tool call. What it did is not undone",
    "The record of # tool calls. What they did is not undone",
  ),
  losesReceipts: counted("The receipt of # approval", "The receipts of # approvals"),
  confirmRetry: "Retry anyway",
  confirmEdit: "Send anyway",
  find: "Find in conversation",
  help: "Help",
  closeHelp: "Close help",
  helpCommand: "Show the keys",
  reasoningCommand: "Show why tools were called: a turn's number, or all",
};
