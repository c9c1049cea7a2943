"use client";

import { isBlank } from "@stepfold/core/internal";
import { Pencil, RotateCcw } from "lucide-react";
import { memo, useContext, useRef } from "react";
import { flushSync } from "react-dom";
import type { SlotProps } from "../../headless/props/slot-props.ts";
import { useDraft } from "../composer/drafts.ts";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { MessageEditor } from "../composer/message-editor.tsx";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useScope } from "../../headless/provider/scope.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { viewportAround } from "../../headless/scrolling/scroller.ts";
import { chatLabels } from "../../headless/labels/chat-labels.ts";
import { MessageHandlers, useRerun } from "./use-rerun.tsx";

/** The user's message, with what the host lets them do to it. An edit is a draft like any other. */
export const ChatUser = memo(function ChatUser({ item, Default }: SlotProps<"UserMessage">) {
  const labels = usePartLabels("chat", chatLabels);
  const { onRetry, onEdit } = useContext(MessageHandlers);
  const { store, sessionId, turnId } = useScope();
  const { draft, change, watchDeletion } = useDraft(store, sessionId, turnId, item.id);
  const frame = useRef<HTMLDivElement>(null);

  const isEditing = !!draft && !!onEdit;
  const text = isEditing ? draft.prompt.text : item.text;
  const target = { sessionId, turnId, messageId: item.id, text };
  const write = (value: string) => change({ prompt: { text: value } });

  const rerun = useRerun({
    messageId: item.id,
    start: isEditing ? save : () => onRetry?.(target),
    action: isEditing ? labels.confirmEdit : labels.confirmRetry,
    obstacle: isEditing && isBlank(text) ? labels.emptyEdit : undefined,
  });

  // A new version replaces this message, and the focus must not go with it.
  useBeforePaint(() => {
    const element = frame.current;
    return () => {
      if (element?.matches(":focus-within"))
        viewportAround(element)?.focus({ preventScroll: true });
    };
  }, []);

  /** The control that was used is about to go, and the focus must not go with it. */
  function setEditing(opens: boolean): void {
    flushSync(() => {
      rerun.dismiss();
      if (opens) write(item.text);
      else change(undefined);
    });
    const next = frame.current?.querySelector<HTMLElement>("textarea, [data-sf=edit]");
    next?.focus();
    if (next instanceof HTMLTextAreaElement) next.setSelectionRange(text.length, text.length);
  }

  async function save(): Promise<void> {
    setEditing(false);
    const wasDeleted = watchDeletion();
    try {
      await onEdit?.(target);
    } catch (error) {
      if (!wasDeleted()) write(text);
      throw error;
    }
  }

  if (item.parentId !== undefined) return <Default item={item} />;

  return (
    <div ref={frame}>
      {isEditing ? (
        <MessageEditor
          text={text}
          words={{ field: labels.editedMessage, save: labels.saveEdit, cancel: labels.cancelEdit }}
          obstacle={rerun.obstacle}
          onChange={write}
          onSave={rerun.request}
          onCancel={() => setEditing(false)}
        />
      ) : (
        <Default item={item}>
          {onRetry && (
            <IconButton
              icon={RotateCcw}
              label={labels.retry}
              title={rerun.obstacle ?? labels.retry}
              aria-disabled={!!rerun.obstacle}
              onClick={({ detail }) => detail < 2 && rerun.request()}
            />
          )}
          {onEdit && (
            <IconButton
              icon={Pencil}
              label={labels.edit}
              data-sf="edit"
              onClick={({ detail }) => detail < 2 && setEditing(true)}
            />
          )}
        </Default>
      )}
      {rerun.feedback}
    </div>
  );
});
