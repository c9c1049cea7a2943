"use client";

import { maskedCopy } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "./kit.ts";

/** What a host's renderer is given of a call or an item. With no such renderer, it costs nothing. */
export function useMasked<Value extends object>(value: Value, isForHost: boolean): Value {
  const { redact } = useKit();
  return useMemo(() => maskedCopy(value, isForHost && redact), [value, isForHost, redact]);
}
