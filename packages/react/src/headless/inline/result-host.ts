"use client";

import type { ResultHandlers } from "@stepfold/store/internal";
import { createContext, useMemo } from "react";
import { useHandler } from "../rendering/use-handler.ts";

/** What takes the results of the tools that the page runs. */
export const ResultHost = createContext<ResultHandlers>({});

/** The value for `ResultHost`. It keeps its identity, so that inline handlers re-render nothing. */
export function useResultHandlers(given: ResultHandlers): ResultHandlers {
  const onToolResult = useHandler(given.onToolResult);
  const onToolWait = useHandler(given.onToolWait);
  return useMemo(() => ({ onToolResult, onToolWait }), [onToolResult, onToolWait]);
}
