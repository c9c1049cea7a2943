"use client";

import { useEffect, useState, useSyncExternalStore } from "react";
import { never } from "../headless/rendering/listen.ts";

/** As much as is parsed in one task, in characters. */
const SLICE = 4000;

/** Each line may be an item of its own, so very short lines come in smaller slices. */
const sliceAt = (text: string, start: number) =>
  text.slice(start, start + SLICE).split("\n").length > SLICE / 16 ? SLICE / 4 : SLICE;

/** The start of a text. What a stream adds all at once comes in slices, so the page stays responsive. */
export function useSlices(text: string, streaming: boolean): string {
  const isHydrating = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  const [limit, setLimit] = useState(
    streaming ? SLICE + (isHydrating ? text.length : 0) : Infinity,
  );

  // Only whole lines freeze, so cutting a long one would have it parsed again for each slice.
  const end = text.indexOf("\n", limit) + 1 || text.length;

  // The limit moves on before an ordinary stream meets it, and goes once the stream is over.
  const isOver = !streaming && end === text.length;
  const next = isOver ? Infinity : end > limit - SLICE / 4 ? end + sliceAt(text, end) : limit;
  // oxlint-disable-next-line react/set-state-in-effect -- one more render, in a later task, is the point
  useEffect(() => setLimit(next), [next]);

  return text.slice(0, end);
}
