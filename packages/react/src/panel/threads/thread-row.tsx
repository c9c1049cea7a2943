"use client";

import type { TurnStatus } from "@stepfold/core";
import { endedQuietly, isLive } from "@stepfold/core/internal";
import { Pencil, Trash2 } from "lucide-react";
import { useRef, useState, type KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { threadLabels } from "../../headless/labels/thread-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { isComposing } from "../composer/keys.ts";
import type { Thread } from "./thread-props.ts";

type ThreadRowProps = {
  thread: Thread;
  isCurrent: boolean;
  isTabStop: boolean;
  onFocus: () => void;
  onSelect: () => void;
  /** Gives whether the host took the title. */
  onRename: ((title: string) => Promise<boolean>) | undefined;
  onDelete: (() => void) | undefined;
};

type Mode = "resting" | "renaming" | "deleting";

function Status({ status }: { status: TurnStatus }) {
  const { endReason } = useKit().labels;
  const labels = usePartLabels("threads", threadLabels);
  if (endedQuietly(status)) return null;

  return <span className="sf-time">{isLive(status) ? labels[status] : endReason[status]}</span>;
}

export function ThreadRow({
  thread,
  isCurrent,
  isTabStop,
  onFocus,
  onSelect,
  onRename,
  onDelete,
}: ThreadRowProps) {
  const labels = usePartLabels("threads", threadLabels);
  const row = useRef<HTMLLIElement>(null);
  const [mode, setMode] = useState<Mode>("resting");
  /** A title that the host refused. The next attempt starts from it. */
  const [refused, setRefused] = useState<string>();

  const title = thread.title?.trim() || labels.untitled;
  const tabIndex = isTabStop ? 0 : -1;

  /** The control that was used is about to go, and the focus must not go with it. */
  function enter(next: Mode): void {
    flushSync(() => setMode(next));
    const control = row.current?.querySelector<HTMLElement>("input, button");
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  async function rename(typed: string): Promise<void> {
    const next = typed.trim();
    const isRefused = next && next !== thread.title && !(await onRename?.(next));
    setRefused(isRefused ? next : undefined);
  }

  function onOpenerKey({ key }: KeyboardEvent): void {
    if (key === "F2" && onRename) enter("renaming");
    // A Mac's "delete" key is Backspace.
    if ((key === "Delete" || key === "Backspace") && onDelete) enter("deleting");
  }

  function onFieldKey(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget, nativeEvent } = event;
    if (isComposing(nativeEvent) || (key !== "Enter" && key !== "Escape")) return;

    // The Enter would otherwise press the button that takes the field's place.
    event.preventDefault();
    if (key === "Escape") currentTarget.value = "";
    // Leaving the field is what saves it.
    flushSync(() => currentTarget.blur());
    enter("resting");
  }

  function onQuestionKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    enter("resting");
  }

  return (
    <li
      ref={row}
      className="sf-thread"
      data-sf="thread"
      data-status={thread.status}
      data-current={isCurrent ? "" : undefined}
      onFocusCapture={onFocus}
    >
      {mode === "renaming" && (
        <input
          dir="auto"
          aria-label={labels.title}
          defaultValue={refused ?? thread.title}
          onKeyDown={onFieldKey}
          onBlur={({ currentTarget }) => {
            setMode("resting");
            void rename(currentTarget.value);
          }}
        />
      )}

      {mode === "deleting" && (
        <div
          className="sf-actions"
          role="group"
          aria-label={labels.deleteQuestion(title)}
          onKeyDownCapture={onQuestionKey}
        >
          <span>{labels.deleteQuestion(title)}</span>
          <button
            type="button"
            className="sf-button"
            onClick={({ detail }) => detail < 2 && enter("resting")}
          >
            {labels.cancel}
          </button>
          <button
            type="button"
            className="sf-button"
            data-look="primary"
            onClick={({ detail }) => {
              // The second half of a double click on the bin confirms nothing.
              if (detail > 1) return;
              enter("resting");
              onDelete?.();
            }}
          >
            {labels.confirmDelete}
          </button>
        </div>
      )}

      {mode === "resting" && (
        <>
          <button
            type="button"
            className="sf-row sf-thread-open"
            title={title}
            aria-current={isCurrent}
            tabIndex={tabIndex}
            onClick={onSelect}
            onKeyDown={onOpenerKey}
          >
            <bdi>{title}</bdi> {thread.status && <Status status={thread.status} />}
          </button>
          {onRename && (
            <IconButton
              icon={Pencil}
              label={labels.rename(title)}
              tabIndex={tabIndex}
              onClick={() => enter("renaming")}
            />
          )}
          {onDelete && (
            <IconButton
              icon={Trash2}
              label={labels.delete(title)}
              tabIndex={tabIndex}
              onClick={() => enter("deleting")}
            />
          )}
        </>
      )}
    </li>
  );
}
