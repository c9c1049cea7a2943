"use client";

import { useCallback, useRef } from "react";
import { useBeforePaint } from "./use-stable.ts";

/** A stand-in that keeps its identity, so that an inline handler re-renders nothing. */
export function useHandler<Argument, Result>(
  handler: ((argument: Argument) => Result) | undefined,
) {
  const latest = useRef(handler);
  useBeforePaint(() => {
    latest.current = handler;
  });

  const stable = useCallback((argument: Argument) => latest.current?.(argument), []);
  return handler && stable;
}
