"use client";

import type { ChatCompletion, CompletionCandidate } from "@stepfold/core";
import { useId, useState } from "react";
import { isTypedInFull, selectionOf, withCandidate } from "./completion-text.ts";
import type { ComposerOptions } from "../../headless/props/composer-props.ts";
import { isPlainEnter } from "./keys.ts";
import type { promptAt } from "./positions.ts";
import { useSuggestions } from "./use-suggestions.ts";

type Field = {
  readonly sessionId: string;
  readonly text: string;
  readonly caret: number | undefined;
  readonly label: string;
  readonly edit: (prompt: ReturnType<typeof promptAt>) => void;
};

/** Makes the input a combobox over the host's own completion, or else over its sources. */
export function useCompletion(
  { sessionId, text, caret, label, edit }: Field,
  given: ChatCompletion | undefined,
  options: ComposerOptions,
) {
  const { commands, completions, onCompletionChange } = options;
  const listId = useId();
  const [hasFocus, setFocus] = useState(false);

  const own = useSuggestions(
    { text, sessionId, caret: hasFocus && !given ? caret : undefined },
    options,
  );
  const completion = given?.candidates.length ? given : own.completion;
  const onChange = given ? onCompletionChange : own.onChange;

  const offers = {
    commands: !!(commands?.length || completions?.slash),
    mentions: !!completions?.mention,
  };
  const completes = offers.commands || offers.mentions || !!given || !!onCompletionChange;

  function pick(candidate: CompletionCandidate): void {
    if (completion) edit(withCandidate(text, completion, candidate));
    onChange?.(undefined);
  }

  /** Whether the open list has used the key. */
  function onKeyDown(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    if (!completion || shiftKey) return false;

    const { candidates } = completion;
    const selected = selectionOf(completion);
    const candidate = candidates[selected];
    if (!candidate) return false;

    const accepts =
      key === "Tab" || (isPlainEnter(event) && !isTypedInFull(text, completion, candidate));

    if (key === "ArrowDown" || key === "ArrowUp") {
      const step = key === "ArrowDown" ? 1 : candidates.length - 1;
      onChange?.({ ...completion, selected: (selected + step) % candidates.length });
    } else if (key === "Escape") onChange?.(undefined);
    else if (accepts) pick(candidate);
    else return false;
    return true;
  }

  const inputAttributes = {
    "aria-label": label,
    ...(completes && { "aria-autocomplete": "list" }),
    ...(completion && {
      "aria-controls": listId,
      "aria-activedescendant": `${listId}-${selectionOf(completion)}`,
    }),
  };

  // A text area cannot take the role itself, so it is the text box inside a combobox.
  const frameProps = {
    onFocusCapture: () => setFocus(true),
    onBlurCapture: () => setFocus(false),
    ...(completes && {
      role: "combobox",
      "aria-label": label,
      "aria-expanded": !!completion,
      "aria-controls": completion && listId,
    }),
  };

  const { hasFailed } = own;
  return { completion, listId, offers, hasFailed, pick, onKeyDown, inputAttributes, frameProps };
}
