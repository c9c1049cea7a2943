"use client";

import { isBlank } from "@stepfold/core/internal";
import { Clock, Pause, Pencil, X } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { AttachmentLimits } from "../../headless/props/composer-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { Icon } from "../../parts/primitives/icon.tsx";
import { useRefusal } from "../../headless/rendering/use-refusal.ts";
import { AttachButton, AttachedFiles } from "./attached-files.tsx";
import { admit } from "./attachments.ts";
import { withFiles, type QueuedMessage } from "./draft.ts";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { composerLabels } from "../../headless/labels/composer-labels.ts";
import { MessageEditor } from "./message-editor.tsx";
import type { QueueControls } from "./use-queue.ts";

type QueueProps = {
  queue: QueueControls;
  limits: AttachmentLimits | undefined;
  /** A row that had the focus has gone. */
  onLeave: () => void;
};

function QueuedRow({ message, queue, limits, onLeave }: QueueProps & { message: QueuedMessage }) {
  const labels = usePartLabels("composer", composerLabels);
  const row = useRef<HTMLLIElement>(null);
  const [unattached, setUnattached] = useState("");

  const { id, text, files, edit, fault } = message;
  const isEditing = edit !== undefined;
  const waitsForUser = !!message.isHeld || !queue.isBlocked;
  const isEmpty = isBlank(edit ?? text) && files.length === 0;
  const obstacle = isEmpty ? labels.empty : undefined;
  const { refusal, refuses } = useRefusal(obstacle);
  const note = refusal ?? (fault === undefined ? unattached : labels.sendFailed(fault));

  /** The control that was used is about to go, and the focus must not go with it. */
  function act(action: () => void): void {
    flushSync(action);
    const next = row.current?.querySelector<HTMLElement>("textarea, [data-sf=edit]");
    if (!next) return onLeave();
    next.focus();
    if (next instanceof HTMLTextAreaElement) next.setSelectionRange(text.length, text.length);
  }

  function attach(offered: readonly File[]): void {
    const admitted = admit(files, offered, limits, labels);
    queue.update(id, withFiles(message, admitted.files));
    setUnattached(admitted.refusals.join("\n"));
  }

  // The next row moves up under the pointer, where the second half of a double click would land.
  const once =
    (action: () => void) =>
    ({ detail }: { detail: number }) =>
      detail < 2 && act(action);

  return (
    <li ref={row} data-sf="queued" data-status={waitsForUser ? "held" : "queued"}>
      {isEditing ? (
        <MessageEditor
          text={edit}
          words={{ field: labels.queuedMessage, save: labels.save, cancel: labels.cancel }}
          obstacle={obstacle}
          onChange={(value) => queue.update(id, { edit: value })}
          onSave={() => refuses() || act(() => queue.update(id, { text: edit, edit: undefined }))}
          onCancel={() => act(() => queue.update(id, { edit: undefined }))}
        >
          {limits && <AttachButton limits={limits} onFiles={attach} />}
        </MessageEditor>
      ) : (
        <div className="sf-queued">
          <Icon of={waitsForUser ? Pause : Clock} />
          <span className="sf-queued-text" title={text}>
            <bdi>{text}</bdi>
          </span>
          {waitsForUser && (
            <button
              type="button"
              className="sf-link"
              title={obstacle}
              aria-disabled={isEmpty}
              onClick={(event) => refuses() || once(() => queue.release(id))(event)}
            >
              {queue.isBlocked ? labels.sendNext : labels.sendNow}
            </button>
          )}
          <IconButton
            icon={Pencil}
            label={labels.editQueued}
            data-sf="edit"
            onClick={once(() => queue.update(id, { edit: text }))}
          />
          <IconButton icon={X} label={labels.removeQueued} onClick={once(() => queue.remove(id))} />
        </div>
      )}
      <AttachedFiles attached={message} onChange={(next) => act(() => queue.update(id, next))} />
      {note && (
        <p className="sf-note sf-fault" role="alert">
          {note}
        </p>
      )}
    </li>
  );
}

/** The messages that were written during a run, in the order in which they will be sent. */
export function QueuedMessages(props: QueueProps) {
  const labels = usePartLabels("composer", composerLabels);
  const { messages, isBlocked } = props.queue;
  const due = isBlocked ? messages.filter(({ isHeld }) => !isHeld).length : 0;
  const held = messages.length - due;

  // The live region is there before its first words, or they would not be spoken.
  return (
    <div className="sf-queue" data-sf={messages.length > 0 ? "queue" : undefined}>
      <div className="sf-note" aria-live="polite">
        {due > 0 && <div>{labels.queued(due)}</div>}
        {held > 0 && <div>{labels.held(held)}</div>}
      </div>
      {messages.length > 0 && (
        <ol aria-label={labels.queueName}>
          {messages.map((message) => (
            <QueuedRow key={message.id} message={message} {...props} />
          ))}
        </ol>
      )}
    </div>
  );
}
