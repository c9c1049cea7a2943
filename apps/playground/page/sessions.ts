import { safeValidateUIMessages, type UIMessage } from "ai";
import { z } from "zod";

// The page owns the messages, and saves them. The store saves names and what the user opened.

export type Session = {
  readonly id: string;
  readonly createdAt: number;
  readonly name?: string;
  /** Those that it was opened with. */
  readonly messages: UIMessage[];
};

const PREFIX = "playground:session:";

const saved = z.object({
  id: z.string(),
  createdAt: z.number(),
  name: z.string().optional(),
  messages: z.unknown(),
});

export function newSession(): Session {
  return { id: crypto.randomUUID(), createdAt: Date.now(), messages: [] };
}

export function saveSession(session: Session): void {
  localStorage.setItem(PREFIX + session.id, JSON.stringify(session));
}

export function removeSession(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

async function loadSession(key: string): Promise<Session[]> {
  try {
    const session = saved.parse(JSON.parse(localStorage.getItem(key) ?? ""));
    const checked = await safeValidateUIMessages({ messages: session.messages });
    if (!checked.success) throw checked.error;
    return [{ ...session, messages: checked.data }];
  } catch (error) {
    console.warn(`${key} cannot be read, and is left in storage as it is.`, error);
    return [];
  }
}

/** Newest first. */
export async function loadSessions(): Promise<Session[]> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const sessions = await Promise.all(keys.map(loadSession));
  return sessions.flat().toSorted((a, b) => b.createdAt - a.createdAt);
}
