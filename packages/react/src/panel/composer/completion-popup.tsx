"use client";

import type { ChatCompletion, CompletionCandidate } from "@stepfold/core";
import { forwardRef, useCallback, useId } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import type { DivProps } from "../../headless/props/part-props.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { selectionOf, TRIGGERS } from "./completion-text.ts";
import { composerLabels } from "../../headless/labels/composer-labels.ts";

/** The props of `CompletionPopup`. */
export type CompletionPopupProps = Omit<DivProps, "children"> & {
  /** The candidates, and which of them is highlighted. */
  completion: ChatCompletion;
  /** Called when a candidate is clicked. */
  onPick?: (candidate: CompletionCandidate) => void;
};

/** A list of suggestions. Focus stays in the input, which names an option as `<id>-<index>`. */
export const CompletionPopup = forwardRef<HTMLDivElement, CompletionPopupProps>(
  function CompletionPopup(
    { completion, onPick, id: given, className, onMouseDown, ...props },
    ref,
  ) {
    const labels = usePartLabels("composer", composerLabels);
    const own = useId();
    const id = given ?? own;
    const { kind, candidates } = completion;
    const selected = selectionOf(completion);

    // `scrollIntoView` would move the host's page too.
    const reveal = useCallback((option: HTMLElement | null) => {
      const list = option?.parentElement;
      if (!option || !list) return;
      const lowest = option.offsetTop + option.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(option.offsetTop, Math.max(list.scrollTop, lowest));
    }, []);

    return (
      <div
        aria-label={labels.completion[kind]}
        {...props}
        ref={ref}
        id={id}
        className={classes("sf-popup", className)}
        data-sf="completion"
        role="listbox"
        tabIndex={-1}
        onMouseDown={(event) => {
          onMouseDown?.(event);
          event.preventDefault();
        }}
      >
        {candidates.map((candidate, index) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the input has the focus and the keys
          <div
            key={index}
            ref={index === selected ? reveal : undefined}
            id={`${id}-${index}`}
            className="sf-row"
            role="option"
            aria-selected={index === selected}
            onClick={() => onPick?.(candidate)}
          >
            <span className="sf-sentence">
              <bdi className="sf-target" dir={candidate.label ? undefined : "ltr"}>
                {candidate.label ?? TRIGGERS[kind] + candidate.value}
              </bdi>{" "}
              <bdi className="sf-result">{candidate.description}</bdi>
            </span>
          </div>
        ))}
      </div>
    );
  },
);
