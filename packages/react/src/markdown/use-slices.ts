"use client";

import { useEffect, useState } from "react";
import { useIsHydrating } from "../headless/rendering/use-is-hydrating.ts";

/** As much as is parsed in one task, in characters. */
const SLICE = 4000;

/** Each line may be an item of its own, so a slice has no more than this many. */
const LINES = 250;

/** Where the slice from `start` is full, and whether the text is near that. More text never moves it back. */
function sliceAt(text: string, start: number) {
  const ahead = text.slice(start, start + SLICE);
  const lines = ahead.split("\n");
  return {
    limit: start + (lines.length > LINES ? lines.slice(0, LINES).join("\n").length : SLICE),
    isNearlyFull: Math.max(ahead.length / SLICE, lines.length / LINES) > 0.75,
  };
}

/** The start of a text. What a stream adds all at once comes in slices, so the page stays responsive. */
export function useSlices(text: string, streaming: boolean): string {
  const isHydrating = useIsHydrating();
  const [start, setStart] = useState(streaming ? (isHydrating ? text.length : 0) : Infinity);
  const { limit, isNearlyFull } = sliceAt(text, start);

  // Only whole lines freeze, so cutting a long one would have it parsed again for each slice.
  const end = text.indexOf("\n", limit) + 1 || text.length;

  // The limit moves on before an ordinary stream meets it, and goes once the stream is over.
  const isOver = !streaming && end === text.length;
  const next = isOver ? Infinity : isNearlyFull ? end : start;
  // oxlint-disable-next-line react/set-state-in-effect -- one more render, in a later task, is the point
  useEffect(() => setStart(next), [next]);

  return text.slice(0, end);
}
