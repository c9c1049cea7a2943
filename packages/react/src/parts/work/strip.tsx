"use client";

import type { TopicBlock, Turn } from "@stepfold/core";
import type { Work } from "@stepfold/core/internal";
import { useMemo, useState, type KeyboardEvent } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import { topicHeader } from "../../headless/wording/topic-header.ts";
import { segmentsOf } from "./segments.ts";

type StripProps = { turn: Turn; work: Work; onGoTo: (topic: TopicBlock) => void };

/** Where a long turn's time went. It is one stop for the Tab key, and each segment goes to a step. */
export function Strip({ turn, work, onGoTo }: StripProps) {
  const kit = useKit();
  const [current, setCurrent] = useState(0);

  const segments = useMemo(() => {
    const { labels } = kit;
    return segmentsOf(kit, turn, work).map((segment) => {
      const { gist, flags } = topicHeader(kit, segment.topic.items, false, false);
      const words = [
        labels.work.step(segment.place + 1),
        gist.map(({ text }) => text).join(""),
        ...flags.map(({ text }) => text),
      ];
      return { ...segment, name: words.filter(Boolean).join(labels.separator) };
    });
  }, [kit, turn, work]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, currentTarget } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;

    const forward = getComputedStyle(currentTarget).direction === "ltr" ? 1 : -1;
    const places = new Map([
      ["ArrowRight", current + forward],
      ["ArrowLeft", current - forward],
      ["Home", 0],
      ["End", segments.length - 1],
    ]);
    const next = currentTarget.querySelectorAll("button")[places.get(key) ?? -1];
    if (!next) return;

    event.preventDefault();
    next.focus();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its buttons take the focus
    <div role="toolbar" aria-label={kit.labels.work.strip} onKeyDown={onKeyDown}>
      {segments.map(({ topic, share, sort, hasFailure, name }, place) => (
        <button
          key={topic.id}
          type="button"
          title={name}
          aria-label={name}
          tabIndex={place === Math.min(current, segments.length - 1) ? 0 : -1}
          data-sort={sort}
          data-failed={hasFailure ? "" : undefined}
          style={{ flexGrow: share * 100 }}
          onFocus={() => setCurrent(place)}
          onClick={() => onGoTo(topic)}
        />
      ))}
    </div>
  );
}
