"use client";

import { createChatReader, type ChatModel } from "@stepfold/core";
import { useMemo } from "react";
import { useStore } from "../../headless/provider/activity-provider.tsx";

/** A view model's messages as turns. One reader follows one session from frame to frame. */
export function useModelTurns(sessionId: string, model: ChatModel | undefined) {
  const store = useStore();
  const read = useMemo(() => {
    const { report } = store;
    // Frames are read while rendering, when a host must not be made to set state.
    return createChatReader({
      onDiagnostic: (found) => queueMicrotask(() => report({ ...found, sessionId })),
    });
  }, [store, sessionId]);

  const { messages, status } = model ?? {};
  return useMemo(
    () => (messages === undefined ? undefined : read({ messages, status })),
    [read, messages, status],
  );
}
