"use client";

import type { OnApproval } from "@stepfold/store";
import { useCallback, useRef } from "react";
import { useBeforePaint } from "../provider/use-stable.ts";

/** A stand-in that keeps its identity, so that an inline handler re-renders nothing. */
export function useHandler(handler: OnApproval | undefined): OnApproval | undefined {
  const latest = useRef(handler);
  useBeforePaint(() => {
    latest.current = handler;
  });

  const stable = useCallback<OnApproval>((answer) => latest.current?.(answer), []);
  return handler && stable;
}
