"use client";

import { useBeforePaint } from "@stepfold/react/internal";
import { useRef, useState } from "react";

/** In milliseconds. With less, no frame would show the difference, and with more, text would jerk. */
const SHORTEST = 16;
const LONGEST = 100;

/** The wait, in renders. The browser needs about as long as a render to lay it out and paint it. */
const RENDERS = 6;

/**
 * How long to gather a stream's chunks before the calling component renders again. A slow device
 * that drew each one would fall ever further behind, so the wait follows what its renders take.
 */
export function usePace(): number {
  const [wait, setWait] = useState(SHORTEST);
  const usual = useRef(SHORTEST);
  // oxlint-disable-next-line react/purity -- it times this render, and nothing is drawn from it
  const started = performance.now();

  useBeforePaint(() => {
    const wanted = Math.min((performance.now() - started) * RENDERS, LONGEST * 2);
    usual.current += (wanted - usual.current) / 8;

    // Each change costs a render, so a small one is not made.
    const next = Math.round(Math.max(SHORTEST, Math.min(usual.current, LONGEST)));
    if (next > wait * 1.3 || next < wait / 1.3) setWait(next);
  });
  return wait;
}
