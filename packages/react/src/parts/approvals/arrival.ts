"use client";

import { createContext, useEffect, useState } from "react";

/** A press this soon after a card appears was aimed at whatever was there before. */
export const ARRIVAL_MS = 400;

/** True inside a card that has only just appeared, or whose request has only just changed. */
export const ArrivingContext = createContext(false);

export function useIsArriving(): boolean {
  const [isArriving, setArriving] = useState(true);

  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, []);

  return isArriving;
}
