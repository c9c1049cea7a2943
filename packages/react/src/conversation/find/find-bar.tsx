"use client";

import type { Turn } from "@stepfold/core";
import type { ViewStore } from "@stepfold/store/internal";
import { useRef, useState, type KeyboardEvent, type RefObject } from "react";
import { usePartLabels } from "../../headless/provider/use-part-labels.ts";
import { onDemand } from "../../headless/rendering/on-demand.ts";
import { Icon } from "../../parts/primitives/icon.tsx";
import { findLabels } from "../../headless/labels/find-labels.ts";
import type { Revealed } from "../../headless/scrolling/revealed.ts";

export type FindBarProps = {
  store: ViewStore;
  sessionId: string;
  turns: readonly Turn[];
  viewport: RefObject<HTMLElement | null>;
  revealed: Revealed | undefined;
  onReveal: (change: (revealed: Revealed | undefined) => Revealed | undefined) => void;
  onClose: () => void;
};

const useControls = onDemand(() => import("./find-controls.tsx"));

/** The field is there at once, so that it takes the first keys. The code that searches loads later. */
export function FindBar(props: FindBarProps) {
  const labels = usePartLabels("find", findLabels);
  const loaded = useControls(true);
  const [query, setQuery] = useState("");
  const stepper = useRef<(by: number) => void>(null);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape") props.onClose();
    else if (event.key === "Enter" && event.target instanceof HTMLInputElement)
      stepper.current?.(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only hears the keys of its controls
    <div
      className="sf-find"
      data-sf="find"
      role="search"
      aria-label={labels.name}
      onKeyDown={onKeyDown}
    >
      <label>
        <Icon of="search" />
        <input
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the user has just asked for it
          autoFocus
          type="text"
          aria-label={labels.name}
          placeholder={labels.name}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </label>
      {loaded && <loaded.FindControls {...props} query={query} stepper={stepper} />}
      {loaded === null && <output className="sf-note">{labels.unavailable}</output>}
    </div>
  );
}
