"use client";

import { messageOf } from "@stepfold/store/internal";
import { forwardRef, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { composerLabels } from "../../headless/labels/composer-labels.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { viewportAround } from "../../headless/scrolling/scroller.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import type { ComposedMessage } from "../../headless/props/composer-props.ts";

/** A message that one click sends: its text, or that with a shorter `label` for the button. */
export type Suggestion = string | { readonly text: string; readonly label?: string };

/** The props of `Suggestions`. */
export type SuggestionsProps = Omit<DivProps, "children"> & {
  /** What is offered. Once one is sent, none can be until they, or the component's `key`, change. */
  suggestions: readonly Suggestion[];
  /** If it throws or rejects, the error is shown and they are offered again. */
  onSend: (message: ComposedMessage) => unknown;
  /** Nothing can be sent for now. @default false */
  disabled?: boolean;
};

/** Messages that the user can send with one click. */
export const Suggestions = forwardRef<HTMLDivElement, SuggestionsProps>(function Suggestions(
  { suggestions, onSend, disabled = false, className, ...props },
  ref,
) {
  const labels = usePartLabels("composer", composerLabels);
  const list = useRef<HTMLDivElement>(null);
  const [sentFrom, setSentFrom] = useState<string>();
  const [failure, setFailure] = useState<string>();

  const offered = suggestions.map((each) => (typeof each === "string" ? { text: each } : each));
  const offer = JSON.stringify(offered);
  const isSpent = disabled || sentFrom === offer;

  // The new turn replaces the button that was pressed, and the focus must not go with it.
  useBeforePaint(() => {
    const element = list.current;
    return () => {
      if (element?.matches(":focus-within"))
        viewportAround(element)?.focus({ preventScroll: true });
    };
  }, []);

  async function send(text: string): Promise<void> {
    // Drawn at once, so that a second press in the same task finds the buttons spent.
    flushSync(() => {
      setSentFrom(offer);
      setFailure(undefined);
    });
    try {
      await onSend({ text, files: [] });
    } catch (error) {
      setSentFrom(undefined);
      setFailure(messageOf(error));
    }
  }

  return (
    <div
      role="group"
      aria-label={labels.suggested}
      {...props}
      ref={ref}
      className={classes("sf-suggestions", className)}
      data-sf="suggestions"
    >
      <div ref={list}>
        {offered.map(({ text, label }, index) => (
          <button
            key={index}
            type="button"
            className="sf-button"
            dir="auto"
            aria-disabled={isSpent}
            onClick={({ detail }) => !isSpent && detail < 2 && void send(text)}
          >
            {label ?? text}
          </button>
        ))}
      </div>
      {failure !== undefined && (
        <p className="sf-note sf-fault" role="alert">
          {labels.sendFailed(failure)}
        </p>
      )}
    </div>
  );
});
