"use client";

import { isEqual } from "@stepfold/core/internal";
import { useEffect, useLayoutEffect, useState } from "react";

/** The earlier value for as long as the new one equals it, so that an inline object costs nothing. */
export function useStable<Value>(
  value: Value,
  equal: (a: Value, b: Value) => boolean = isEqual,
): Value {
  const [kept, setKept] = useState({ value });
  if (equal(kept.value, value)) return kept.value;

  setKept({ value });
  return value;
}

/** React 18 warns of a layout effect on the server. */
export const useBeforePaint = "document" in globalThis ? useLayoutEffect : useEffect;
