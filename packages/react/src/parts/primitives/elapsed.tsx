"use client";

import { durationOf, type Timing } from "@stepfold/core/internal";
import { useSyncExternalStore } from "react";
import { useKit } from "../../headless/provider/kit.ts";

const TICK_MS = 100;

// One timer serves every running row on the page, and stops with the last of them.
const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;
let now: number | undefined;

function tick(): void {
  now = Date.now();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (timer === undefined) {
    timer = setInterval(tick, TICK_MS);
    now = Date.now();
  }

  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = now = undefined;
  };
}

/** The time, ticking. Undefined on the server, whose clock is not the reader's. */
function useNow(): number | undefined {
  return useSyncExternalStore(
    subscribe,
    () => now,
    () => undefined,
  );
}

function Ticking({ startedAt }: { startedAt: number }) {
  const { labels, now: clock } = useKit();
  const ticked = useNow();
  const time = ticked === undefined ? startedAt : (clock?.() ?? ticked);
  const elapsed = Math.floor((time - startedAt) / TICK_MS) * TICK_MS;

  // Hidden, or a screen reader would read the row out again ten times a second.
  return (
    <span className="sf-time" aria-hidden>
      {elapsed > 0 && labels.duration(elapsed)}
    </span>
  );
}

/** How long something took, or has taken so far. Nothing, where that is unknown. */
export function Elapsed({ timing, running }: { timing: Timing; running: boolean }) {
  const { labels } = useKit();
  if (running)
    return timing.startedAt === undefined ? null : <Ticking startedAt={timing.startedAt} />;

  // Two equal times come from one record, and say nothing of how long the work took.
  const duration = durationOf(timing);
  return duration ? <span className="sf-time">{labels.duration(duration)}</span> : null;
}
