import type { UIMessage } from "ai";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { saveSession, type Session } from "./sessions.ts";

const WHILE_STREAMING_MS = 500;

/** Saves a session whenever it is at rest, and often while it streams. Returns whether that has failed. */
export function useSaving(session: Session, messages: UIMessage[], isStreaming: boolean) {
  const [hasFailed, setFailed] = useState(false);
  /** What the server has of this tab's, once the saves that are under way have ended. */
  const saved = useRef(Promise.resolve({ messages: session.messages, name: session.name }));

  const save = useEffectEvent(() => {
    const now = { messages, name: session.name };
    saved.current = saved.current.then(async (before) => {
      if (messages.length === 0 || (messages === before.messages && now.name === before.name))
        return before;
      const isSaved = await saveSession({ ...session, messages }, before.messages).then(
        () => true,
        () => false,
      );
      setFailed(!isSaved);
      return isSaved ? now : before;
    });
  });

  useEffect(() => {
    if (!isStreaming) save();
  }, [messages, session.name, isStreaming]);

  useEffect(() => {
    const timer =
      isStreaming || hasFailed ? setInterval(() => save(), WHILE_STREAMING_MS) : undefined;
    return () => clearInterval(timer);
  }, [isStreaming, hasFailed]);

  return hasFailed;
}
