"use client";

import { maskedLine } from "@stepfold/core/internal";
import { useId, useRef, type KeyboardEvent } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useKit } from "../../headless/provider/kit.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { chatLabels } from "../../headless/labels/chat-labels.ts";
import { jumpToCard } from "../../parts/approvals/approval-banner.tsx";
import type { Stakes } from "./stakes.ts";

type RerunQuestionProps = {
  stakes: Stakes;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onCancel: () => void;
};

/** Says what a Retry or an Edit would remove or could repeat, and asks whether to go ahead. */
export function RerunQuestion({ stakes, action, onConfirm, onCancel }: RerunQuestionProps) {
  const labels = usePartLabels("chat", chatLabels);
  const { redact } = useKit();
  const id = useId();
  const question = useRef<HTMLDivElement>(null);

  // A view that follows the end would push the words out of sight and leave the buttons. The focus
  // starts on the first of them, the safe one, so an Enter that is held down removes nothing.
  useBeforePaint(() => jumpToCard(question.current), []);

  // The second half of the double click that asked must not take the focus away again.
  useBeforePaint(() => {
    const keepFocus = (event: MouseEvent) => event.detail > 1 && event.preventDefault();
    document.addEventListener("mousedown", keepFocus, { once: true });
    return () => document.removeEventListener("mousedown", keepFocus);
  }, []);

  const { unsure, hasAnswer, laterTurns, calls, receipts } = stakes;
  const losses = [
    hasAnswer && labels.losesAnswer,
    laterTurns > 0 && labels.losesTurns(laterTurns),
    calls > 0 && labels.losesCalls(calls),
    receipts > 0 && labels.losesReceipts(receipts),
  ].filter((line) => line !== false);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onCancel();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of its buttons
    <div
      ref={question}
      className="sf sf-rerun-question"
      data-sf="rerun-question"
      role="alertdialog"
      aria-label={labels.rerunQuestion}
      aria-describedby={id}
      onKeyDown={onKeyDown}
    >
      <div id={id}>
        {[...new Set(unsure.map(({ name }) => name))].map((name) => (
          <p key={name}>{labels.mayRepeat(maskedLine(name, redact))}</p>
        ))}
        {losses.length > 0 && (
          <>
            <p>{labels.removes}</p>
            <ul>
              {losses.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      <div className="sf-actions">
        <button
          type="button"
          className="sf-button"
          // The second half of the double click that asked may land on either button.
          onClick={({ detail }) => detail < 2 && onCancel()}
        >
          {labels.cancelEdit}
        </button>
        <button
          type="button"
          className="sf-button"
          data-look="primary"
          onClick={({ detail }) => detail < 2 && onConfirm()}
        >
          {action}
        </button>
      </div>
    </div>
  );
}
