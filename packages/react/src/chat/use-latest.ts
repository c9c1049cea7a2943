"use client";

import { useCallback, useRef } from "react";
import { useBeforePaint } from "../provider/use-stable.ts";

/** A stand-in that keeps its identity, so that an inline handler re-renders no message. */
export function useLatest<Argument>(handler: ((argument: Argument) => unknown) | undefined) {
  const latest = useRef(handler);
  useBeforePaint(() => {
    latest.current = handler;
  });

  const stable = useCallback((argument: Argument) => latest.current?.(argument), []);
  return handler && stable;
}
