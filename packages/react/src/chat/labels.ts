export type ChatLabels = {
  readonly retry: string;
  readonly edit: string;
  readonly editedMessage: string;
  readonly saveEdit: string;
  readonly cancelEdit: string;
  readonly actionFailed: (reason: string) => string;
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
  find: "Find in conversation",
  help: "Help",
  closeHelp: "Close help",
  helpCommand: "Show the keys",
  reasoningCommand: "Show why tools were called: a turn's number, or all",
};
