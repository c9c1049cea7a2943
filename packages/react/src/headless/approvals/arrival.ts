"use client";

import { createContext, useEffect, useState } from "react";

/** A press this soon after a card appears was aimed at whatever was there before. */
export const ARRIVAL_MS = 400;

/** True inside a card that has only just appeared, or whose request has only just changed. */
export const ArrivingContext = createContext(false);

/** True for a moment after mounting, and again after each change of `subject`. */
export function useIsArriving(subject = ""): boolean {
  const [settled, setSettled] = useState<string>();
  if (settled !== undefined && settled !== subject) setSettled(undefined);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, [subject]);

  return settled !== subject;
}
