/** What Stepfold needs of a `UIMessage`. */
export type ChatMessage = {
  readonly id: string;
  readonly role: string;
  readonly parts: readonly object[];
};

/** What Stepfold needs of the result of `useChat`, in versions 5, 6 and 7. */
export type UseChatResult<Message extends ChatMessage = ChatMessage> = {
  readonly id: string;
  readonly messages: readonly Message[];
  readonly status: string;
  readonly error: Error | undefined;
  setMessages(update: (messages: Message[]) => Message[]): void;
  sendMessage(): Promise<void>;
  readonly stop: () => Promise<void> | void;
};

export function isBusy({ status }: { readonly status: string }): boolean {
  return status === "submitted" || status === "streaming";
}
