import type { UIMessage } from "ai";
import { z } from "zod";
import { ask } from "./api.ts";

// The server keeps each session: its messages, which the page owns, and Stepfold's snapshot of it.

export type Session = {
  readonly id: string;
  readonly createdAt: number;
  readonly name?: string;
  /** Those that it was opened with. */
  readonly messages: UIMessage[];
  readonly snapshot?: unknown;
};

const message = z.custom<UIMessage>(
  (value) => z.object({ id: z.string(), parts: z.array(z.unknown()) }).safeParse(value).success,
);
const head = z.object({ id: z.string(), createdAt: z.number(), name: z.string().optional() });
const saved = head.extend({ turns: z.array(z.array(message)), snapshot: z.unknown().optional() });

export function newSession(): Session {
  return { id: crypto.randomUUID(), createdAt: Date.now(), messages: [] };
}

/** Each user's message with its answers, by its id. */
function turnsIn(messages: readonly UIMessage[]): Map<string, UIMessage[]> {
  const turns = new Map<string, UIMessage[]>();
  let last: UIMessage[] | undefined;
  for (const each of messages) {
    if (last && each.role !== "user") last.push(each);
    else turns.set(each.id, (last = [each]));
  }
  return turns;
}

/** Saves the turns that differ from `before`. The others may be newer in another tab. */
export async function saveSession(
  { id, createdAt, name, messages }: Session,
  before: readonly UIMessage[],
): Promise<void> {
  const [old, now] = [turnsIn(before), turnsIn(messages)];
  const turns = [...now].flatMap(([key, turn]) =>
    JSON.stringify(turn) === JSON.stringify(old.get(key)) ? [] : [turn],
  );
  const removed = [...old.keys()].filter((key) => !now.has(key));
  await ask("save", { id, createdAt, name, turns, removed }, z.null());
}

export async function saveSnapshot(id: string, snapshot: unknown): Promise<void> {
  await ask("save", { id, snapshot }, z.null());
}

export async function removeSession(id: string): Promise<void> {
  await ask("remove", { id }, z.null());
}

/** Hands the server the sessions that a browser holds in `localStorage`, where format 1 kept them. */
async function uploadLocalSessions(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((each) =>
    each.startsWith("playground:session:"),
  )) {
    try {
      const local = head.extend({ messages: z.array(message) });
      await saveSession(local.parse(JSON.parse(localStorage.getItem(key) ?? "")), []);
      localStorage.removeItem(key);
    } catch (error) {
      console.warn(`${key} could not be moved to the server, and is left as it is.`, error);
    }
  }
}

/** Newest first. */
export async function loadSessions(): Promise<Session[]> {
  await uploadLocalSessions();
  const sessions = await ask("sessions", {}, z.array(saved));
  return sessions.map(({ turns, ...session }) => ({ ...session, messages: turns.flat() }));
}
