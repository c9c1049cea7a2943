"use client";

import type { UserItem } from "@stepfold/core";
import { isBlank } from "@stepfold/core/internal";
import { messageOf } from "@stepfold/store/internal";
import { Pencil, RotateCcw } from "lucide-react";
import { createContext, memo, useContext, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useDraft } from "../composer/drafts.ts";
import { IconButton } from "../composer/icon-button.tsx";
import { usePartLabels } from "../labels/use-part-labels.ts";
import { UserMessage } from "../messages/user-message.tsx";
import { useScope } from "../provider/scope.ts";
import type { MessageTarget } from "./chat-props.ts";
import { chatLabels } from "./labels.ts";
import { MessageEditor } from "./message-editor.tsx";

type MessageHandler = (message: MessageTarget) => unknown;

export const MessageHandlers = createContext<{
  readonly onRetry?: MessageHandler;
  readonly onEdit?: MessageHandler;
  readonly isBusy?: boolean;
}>({});

/** The user's message, with what the host lets them do to it. An edit is a draft like any other. */
export const ChatUser = memo(function ChatUser({ item }: { item: UserItem }) {
  const labels = usePartLabels("chat", chatLabels);
  const { onRetry, onEdit, isBusy } = useContext(MessageHandlers);
  const { store, sessionId, turnId } = useScope();
  const { draft, change, watchDeletion } = useDraft(store, sessionId, turnId, item.id);
  const [fault, setFault] = useState("");
  const frame = useRef<HTMLDivElement>(null);

  if (item.parentId !== undefined) return <UserMessage item={item} />;

  const text = draft?.prompt.text ?? item.text;
  const canSave = !isBusy && !isBlank(text);
  const write = (value: string) => change({ prompt: { text: value } });

  /** The control that was used is about to go, and the focus must not go with it. */
  function setEditing(isEditing: boolean): void {
    flushSync(() => (isEditing ? write(item.text) : change(undefined)));
    const next = frame.current?.querySelector<HTMLElement>("textarea, [data-sf=edit]");
    next?.focus();
    if (next instanceof HTMLTextAreaElement) next.setSelectionRange(text.length, text.length);
  }

  async function act(handler: MessageHandler | undefined): Promise<void> {
    if (isBusy || (draft && !canSave)) return;
    setFault("");
    if (draft) setEditing(false);
    const wasDeleted = watchDeletion();

    try {
      await handler?.({ sessionId, turnId, messageId: item.id, text });
    } catch (error) {
      if (draft && !wasDeleted()) write(text);
      setFault(labels.actionFailed(messageOf(error)));
    }
  }

  return (
    <div ref={frame}>
      {draft && onEdit ? (
        <MessageEditor
          text={text}
          canSave={canSave}
          onChange={write}
          onSave={() => void act(onEdit)}
          onCancel={() => setEditing(false)}
        />
      ) : (
        <UserMessage item={item}>
          {onRetry && (
            <IconButton
              icon={RotateCcw}
              label={labels.retry}
              aria-disabled={isBusy}
              onClick={() => void act(onRetry)}
            />
          )}
          {onEdit && (
            <IconButton
              icon={Pencil}
              label={labels.edit}
              data-sf="edit"
              onClick={() => setEditing(true)}
            />
          )}
        </UserMessage>
      )}
      {fault && (
        <p className="sf-note sf-fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
});
