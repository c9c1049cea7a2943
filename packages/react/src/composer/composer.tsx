"use client";

import type { ChatCompletion, CompletionCandidate, VimMode } from "@stepfold/core";
import { ArrowUp, Square } from "lucide-react";
import { forwardRef, useId, useRef, useState } from "react";
import { usePartLabels } from "../labels/use-part-labels.ts";
import { classes } from "../rows/fold.tsx";
import { AttachButton, AttachedFiles } from "./attached-files.tsx";
import { onCompletionKey, selectionOf, withCandidate } from "./completion-keys.ts";
import { CompletionPopup } from "./completion-popup.tsx";
import type { ComposerOptions, ComposerProps } from "./composer-props.ts";
import { IconButton } from "./icon-button.tsx";
import { composerLabels } from "./labels.ts";
import { offsetAt, promptAt } from "./positions.ts";
import { ChatStatusLine } from "./status-line.tsx";
import { isComposing, isPlainEnter, TextInput } from "./text-input.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import { isBusy, usePrompt } from "./use-prompt.ts";
import { useSuggestions } from "./use-suggestions.ts";

/** Parts the composer's settings from the props that go to an element. */
export function splitOptions<Props extends ComposerOptions>(props: Props) {
  const {
    onSend,
    onStop,
    status,
    sendsWhileBusy,
    modelName,
    thinkingLevel,
    placeholder,
    commands,
    completions,
    attachments,
    Input,
    controls,
    onPromptChange,
    onPromptKeyDown,
    onCompletionChange,
    ...rest
  } = props;
  const options: ComposerOptions = {
    onSend,
    onStop,
    status,
    sendsWhileBusy,
    modelName,
    thinkingLevel,
    placeholder,
    commands,
    completions,
    attachments,
    Input,
    controls,
    onPromptChange,
    onPromptKeyDown,
    onCompletionChange,
  };
  return [options, rest] as const;
}

/** Where the user writes: Markdown that is sent as written, with completion and attachments. */
export const Composer = forwardRef<HTMLDivElement, ComposerProps>(function Composer(all, ref) {
  const [options, rest] = splitOptions(all);
  const { sessionId = "", prompt: owned, completion: given, className, ...props } = rest;
  const { status, commands, completions, attachments, onStop, Input = TextInput } = options;

  const labels = usePartLabels("composer", composerLabels);
  const listId = useId();
  const field = useRef<HTMLDivElement>(null);
  const [mode, setMode] = useState<VimMode>();
  const [hasFocus, setFocus] = useState(false);

  const draft = usePrompt(sessionId, owned, options);
  const { prompt, note } = draft;
  const { text, cursor } = prompt;
  const caret = cursor && offsetAt(text, cursor);
  const drop = useFileDrop(draft.attach);

  const own = useSuggestions(
    { text, sessionId, caret: hasFocus && !given ? caret : undefined },
    options,
  );
  const completion = given?.candidates.length ? given : own.completion;
  const offers = {
    commands: !!(commands?.length || completions?.slash),
    mentions: !!completions?.mention,
  };
  const completes = offers.commands || offers.mentions || !!given || !!options.onCompletionChange;

  function onChange(next: ChatCompletion | undefined): void {
    if (given) options.onCompletionChange?.(next);
    else own.onChange(next);
  }

  function onPick(candidate: CompletionCandidate): void {
    if (completion) draft.edit(withCandidate(text, completion, candidate));
    onChange(undefined);
  }

  function onKeyDown(event: KeyboardEvent): boolean {
    if (isComposing(event)) return false;
    options.onPromptKeyDown?.(event);
    if (event.defaultPrevented) return true;
    if (completion && onCompletionKey(event, text, completion, { onChange, onPick })) return true;

    if (isPlainEnter(event)) void draft.send();
    return isPlainEnter(event);
  }

  const focus = () =>
    field.current?.querySelector<HTMLElement>("textarea, input, [contenteditable]")?.focus();

  const attributes = {
    "aria-label": labels.input,
    ...(completes && { "aria-autocomplete": "list" }),
    ...(completion && {
      "aria-controls": listId,
      "aria-activedescendant": `${listId}-${selectionOf(completion)}`,
    }),
  };

  // A text area cannot take the role itself, so it is the text box inside a combobox.
  const combobox = completes && {
    role: "combobox",
    "aria-label": labels.input,
    "aria-expanded": !!completion,
    "aria-controls": completion && listId,
  };

  const stops = !!onStop && isBusy(status) && !draft.canSend;
  const fault = own.hasFailed ? labels.suggestionsFailed : note?.isFault && note.text;

  return (
    <div {...props} ref={ref} className={classes("sf-composer", className)} data-sf="composer">
      {completion && (
        <CompletionPopup
          id={listId}
          completion={completion}
          onPick={onPick}
          style={{
            insetInlineStart: `min(${completion.anchor.column}ch, 100% - min(100%, 26rem))`,
          }}
        />
      )}

      <div className="sf-box" {...drop}>
        <AttachedFiles
          files={draft.files}
          onRemove={(index) => {
            draft.detach(index);
            focus();
          }}
        />
        <div
          ref={field}
          {...combobox}
          onFocusCapture={() => setFocus(true)}
          onBlurCapture={() => setFocus(false)}
        >
          <Input
            value={text}
            caret={caret}
            rows={prompt.visibleRows}
            placeholder={options.placeholder ?? labels.placeholder(offers)}
            attributes={attributes}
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
          {completion && (
            <span className="sf-hidden">{labels.suggestions(completion.candidates.length)}</span>
          )}
        </div>

        <div className="sf-toolbar">
          {attachments && <AttachButton limits={attachments} onFiles={draft.attach} />}
          {options.controls}
          <ChatStatusLine
            status={status}
            modelName={options.modelName}
            thinkingLevel={options.thinkingLevel}
            prompt={{ ...prompt, mode: prompt.mode ?? mode }}
          />
          <IconButton
            className="sf-button sf-send"
            data-look="primary"
            icon={stops ? Square : ArrowUp}
            label={stops ? labels.stop : labels.send}
            aria-disabled={!stops && !draft.canSend}
            onClick={({ detail }) => {
              // The second half of a double click would stop what the first has just sent.
              if (detail > 1) return;
              if (stops) onStop();
              else void draft.send();
              focus();
            }}
          />
        </div>
      </div>
    </div>
  );
});
