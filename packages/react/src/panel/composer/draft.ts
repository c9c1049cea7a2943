import type { ChatPrompt } from "@stepfold/core";

export type Attached = {
  readonly files: readonly File[];
  /** The names of files that were attached before a reload. Their contents are not saved. */
  readonly lostFiles?: readonly string[];
};

/** A message that was written during a run. */
export type QueuedMessage = Attached & {
  /** Unique in its queue. */
  readonly id: number;
  readonly text: string;
  /** It is sent only when the user says so. */
  readonly isHeld?: boolean;
  /** The new text, while it is being edited. */
  readonly edit?: string;
  /** Why the host did not take it. */
  readonly fault?: string;
};

export type Queue = {
  readonly messages: readonly QueuedMessage[];
  /** The turn that was last seen running while they waited. */
  readonly waitsFor?: string;
  /** The message that left last. Its run must be seen before the next may follow. */
  readonly sent?: { readonly after: string | undefined };
  /** `onSend` has yet to answer for that message. */
  readonly isSending?: boolean;
};

/** What the user has not sent yet, and the last thing that they were told about it. */
export type Draft = Attached & {
  readonly prompt: ChatPrompt;
  readonly note?: { readonly text: string; readonly isFault: boolean };
  readonly queue?: Queue;
};

export const EMPTY_DRAFT: Draft = { prompt: { text: "" }, files: [] };

/** With these files attached, in place of any lost ones that have their names. */
export function withFiles({ lostFiles }: Attached, files: readonly File[]): Attached {
  return {
    files,
    lostFiles: lostFiles?.filter((lost) => !files.some(({ name }) => name === lost)),
  };
}
