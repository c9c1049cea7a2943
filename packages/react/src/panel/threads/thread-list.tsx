"use client";

import { messageOf } from "@stepfold/store/internal";
import { SquarePen } from "lucide-react";
import { forwardRef, useRef, useState, type KeyboardEvent } from "react";
import { threadLabels } from "../../headless/labels/thread-labels.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { Icon } from "../../parts/primitives/icon.tsx";
import type { ThreadListProps } from "./thread-props.ts";
import { ThreadRow } from "./thread-row.tsx";

const OPENER = ".sf-thread-open";

function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const { target, key, currentTarget } = event;
  if (!(target instanceof HTMLElement) || !target.matches(OPENER)) return;

  const rows = [...currentTarget.querySelectorAll<HTMLElement>(OPENER)];
  const at = rows.indexOf(target);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[key];
  if (next === undefined) return;
  event.preventDefault();
  rows[next]?.focus();
}

/** A user's conversations, to open, start, rename and delete. The host owns the list. */
export const ThreadList = forwardRef<HTMLDivElement, ThreadListProps>(function ThreadList(
  { threads, currentId, onSelect, onNew, onRename, onDelete, className, ...props },
  ref,
) {
  const labels = usePartLabels("threads", threadLabels);
  const list = useRef<HTMLUListElement>(null);
  const starter = useRef<HTMLButtonElement>(null);
  const [focusedId, setFocusedId] = useState<string>();
  const [failure, setFailure] = useState<string>();

  // However long the list is, Tab stops at one row.
  const stop =
    threads.find(({ id }) => id === focusedId) ??
    threads.find(({ id }) => id === currentId) ??
    threads[0];

  /** Gives whether the host did it. */
  async function attempt(action: () => unknown): Promise<boolean> {
    setFailure(undefined);
    try {
      await action();
      return true;
    } catch (error) {
      setFailure(messageOf(error));
      return false;
    }
  }

  function remove(id: string, index: number): void {
    // The row is about to go, and the focus must not go with it.
    const rows = list.current?.children;
    const neighbour = rows?.[index + 1] ?? rows?.[index - 1];
    (neighbour?.querySelector<HTMLElement>("button, input") ?? starter.current)?.focus();
    void attempt(() => onDelete?.(id));
  }

  return (
    <div
      role="navigation"
      aria-label={labels.name}
      {...props}
      ref={ref}
      className={classes("sf-threads", className)}
      data-sf="threads"
    >
      {onNew && (
        <button
          ref={starter}
          type="button"
          className="sf-row"
          onClick={({ detail }) => detail < 2 && void attempt(onNew)}
        >
          <Icon of={SquarePen} />
          {labels.new}
        </button>
      )}
      {failure !== undefined && (
        <p className="sf-note" role="alert">
          {labels.actionFailed(failure)}
        </p>
      )}
      {threads.length === 0 && <p className="sf-note">{labels.none}</p>}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of its rows */}
      <ul ref={list} onKeyDown={moveBetweenRows}>
        {threads.map((thread, index) => (
          <ThreadRow
            key={thread.id}
            thread={thread}
            isCurrent={thread.id === currentId}
            isTabStop={thread === stop}
            onFocus={() => setFocusedId(thread.id)}
            onSelect={() => void attempt(() => onSelect(thread.id))}
            onRename={onRename && ((title) => attempt(() => onRename(thread.id, title)))}
            onDelete={onDelete && (() => remove(thread.id, index))}
          />
        ))}
      </ul>
    </div>
  );
});
