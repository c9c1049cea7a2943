"use client";

import type { VimMode } from "@stepfold/core";
import { ArrowUp, ListEnd, Square } from "lucide-react";
import { forwardRef, useEffect, useRef, useState } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { withoutDefault } from "../../headless/slots/slot.tsx";
import { classes } from "../../parts/primitives/fold.tsx";
import { useRefusal } from "../../headless/rendering/use-refusal.ts";
import { AttachButton, AttachedFiles } from "./attached-files.tsx";
import { CompletionPopup } from "./completion-popup.tsx";
import type { ComposerProps } from "../../headless/props/composer-props.ts";
import { IconButton } from "../../parts/primitives/icon-button.tsx";
import { isComposing, isSendKey } from "./keys.ts";
import { composerLabels } from "../../headless/labels/composer-labels.ts";
import { offerFocus } from "./offer-focus.ts";
import { offsetAt, promptAt } from "./positions.ts";
import { QueuedMessages } from "./queued-messages.tsx";
import { splitOptions } from "./split-options.ts";
import { ChatStatusLine } from "./status-line.tsx";
import { TextInput } from "./text-input.tsx";
import { useCompletion } from "./use-completion.ts";
import { useFileDrop } from "./use-file-drop.ts";
import { usePrompt } from "./use-prompt.ts";
import { isBusy } from "./use-queue.ts";

const editableIn = (field: HTMLElement | null) =>
  field?.querySelector<HTMLElement>("textarea, input, [contenteditable]");

/** Where the user writes: Markdown that is sent as written, with completion and attachments. */
export const Composer = forwardRef<HTMLDivElement, ComposerProps>(function Composer(all, ref) {
  const [options, rest] = splitOptions(all);
  const { sessionId = "", prompt: owned, completion: given, className, ...props } = rest;
  const { status, attachments, autoFocus, onStop, Input = TextInput } = options;

  const labels = usePartLabels("composer", composerLabels);
  const field = useRef<HTMLDivElement>(null);
  const [mode, setMode] = useState<VimMode>();

  const draft = usePrompt(sessionId, owned, options);
  const { prompt, note, obstacle, queue } = draft;
  const { refusal, refuses } = useRefusal(obstacle);
  const { text, cursor } = prompt;
  const caret = cursor && offsetAt(text, cursor);
  const drop = useFileDrop(draft.attach);

  const combobox = useCompletion(
    { sessionId, text, caret, label: labels.input, edit: draft.edit },
    given,
    options,
  );
  const { completion } = combobox;

  function send(): void {
    if (!refuses()) void draft.send();
  }

  function stop(): void {
    queue.hold();
    onStop?.();
  }

  function onKeyDown(event: KeyboardEvent): boolean {
    if (isComposing(event)) return false;
    options.onPromptKeyDown?.(event);
    if (event.defaultPrevented || combobox.onKeyDown(event)) return true;

    // An Enter too many is no reason to be told that the input is empty.
    if (isSendKey(event) && (text || !obstacle)) send();
    return isSendKey(event);
  }

  const focus = () => editableIn(field.current)?.focus();

  useEffect(() => {
    const editable = autoFocus && editableIn(field.current);
    if (editable) offerFocus(editable);
  }, [autoFocus, sessionId]);

  const press =
    (action: () => void) =>
    ({ detail }: { detail: number }) => {
      // The second half of a double click would stop what the first has just sent.
      if (detail > 1) return;
      action();
      focus();
    };

  const stops = !!onStop && isBusy(status) && (!!obstacle || draft.queues);
  const label = stops ? labels.stop : draft.queues ? labels.queue : labels.send;
  const fault = combobox.hasFailed ? labels.suggestionsFailed : note?.isFault && note.text;

  return (
    <div
      {...withoutDefault(props)}
      ref={ref}
      className={classes("sf-composer", className)}
      data-sf="composer"
    >
      {completion && (
        <CompletionPopup
          id={combobox.listId}
          completion={completion}
          onPick={combobox.pick}
          style={{
            insetInlineStart: `min(${completion.anchor.column}ch, 100% - min(100%, 26rem))`,
          }}
        />
      )}

      <QueuedMessages key={sessionId} queue={queue} limits={attachments} onLeave={focus} />
      <div className="sf-box" {...drop}>
        <AttachedFiles
          attached={draft.attached}
          onChange={(left) => {
            draft.detach(left);
            focus();
          }}
        />
        <div ref={field} {...combobox.frameProps}>
          <Input
            value={text}
            caret={caret}
            rows={prompt.visibleRows}
            placeholder={options.placeholder ?? labels.placeholder(combobox.offers)}
            attributes={combobox.inputAttributes}
            onChange={(value, at) => draft.edit(promptAt(value, at))}
            onKeyDown={onKeyDown}
            onModeChange={setMode}
          />
        </div>

        {fault && (
          <p className="sf-note sf-fault" role="alert">
            {fault}
          </p>
        )}
        <div role="status">
          {note && !note.isFault && <p className="sf-note">{note.text}</p>}
          {refusal && !stops && <p className="sf-note">{refusal}</p>}
          {completion && (
            <span className="sf-hidden">{labels.suggestions(completion.candidates.length)}</span>
          )}
        </div>

        <div className="sf-toolbar">
          {attachments && <AttachButton limits={attachments} onFiles={draft.attach} />}
          {options.controls}
          <ChatStatusLine
            status={options.hideStatus ? undefined : status}
            modelName={options.modelName}
            thinkingLevel={options.thinkingLevel}
            prompt={{ ...prompt, mode: prompt.mode ?? mode }}
          />
          {stops && !obstacle && (
            <IconButton
              className="sf-button sf-send"
              icon={ListEnd}
              label={labels.queue}
              onClick={press(send)}
            />
          )}
          <IconButton
            className="sf-button sf-send"
            data-look="primary"
            icon={stops ? Square : draft.queues ? ListEnd : ArrowUp}
            label={label}
            title={(!stops && obstacle) || label}
            aria-disabled={!stops && !!obstacle}
            onClick={press(stops ? stop : send)}
          />
        </div>
      </div>
    </div>
  );
});
