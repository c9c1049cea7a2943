"use client";

import { createStreamRedactor } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "./kit.ts";

/** A growing text with its secrets masked. Only its end is scanned again on a delta. */
export function useMaskedStream(text: string, streaming: boolean): string {
  const { redact } = useKit();
  const mask = useMemo(
    () => (redact === false ? undefined : createStreamRedactor(redact)),
    [redact],
  );
  return mask ? mask(text, streaming) : text;
}
