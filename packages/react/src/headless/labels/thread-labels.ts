/** The strings of the list of threads. */
export type ThreadLabels = {
  readonly name: string;
  readonly new: string;
  readonly untitled: string;
  readonly none: string;
  /** A thread's status. How a run ended is worded by `endReason`. */
  readonly running: string;
  readonly waiting: string;
  readonly rename: (title: string) => string;
  readonly title: string;
  readonly delete: (title: string) => string;
  readonly deleteQuestion: (title: string) => string;
  readonly confirmDelete: string;
  readonly cancel: string;
  readonly actionFailed: (reason: string) => string;
};

export const threadLabels: ThreadLabels = {
  name: "Chats",
  new: "New chat",
  untitled: "Untitled",
  none: "No chats yet",
  running: "Running",
  waiting: "Needs you",
  rename: (title) => `Rename ${title}`,
  title: "Name of the chat",
  delete: (title) => `Delete ${title}`,
  deleteQuestion: (title) => `Delete “${title}”?`,
  confirmDelete: "Delete",
  cancel: "Cancel",
  actionFailed: (reason) => `That did not work. ${reason}`.trim(),
};
