import type { UIMessage } from "ai";
import { useEffect, useEffectEvent, useState } from "react";
import { saveSession, type Session } from "./sessions.ts";

/** Saves a session whenever it is at rest, and as the page goes. Returns whether that has failed. */
export function useSaving(
  { id, createdAt, name }: Session,
  messages: UIMessage[],
  isStreaming: boolean,
) {
  const [hasFailed, setFailed] = useState(false);

  const save = useEffectEvent(() => {
    // A response that has only just begun has no parts, and would not be read back.
    const begun = messages.filter(({ parts }) => parts.length > 0);
    try {
      if (begun.length > 0) saveSession({ id, createdAt, name, messages: begun });
      setFailed(false);
    } catch {
      setFailed(true);
    }
  });

  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- only writing tells whether storage has room
    if (!isStreaming) return save();

    const stop = new AbortController();
    addEventListener("pagehide", () => save(), { signal: stop.signal });
    return () => stop.abort();
  }, [messages, name, isStreaming]);

  return hasFailed;
}
