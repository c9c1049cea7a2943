import type { Fields } from "../../writer/fields.ts";
import { CANCELLED } from "../../writer/turn-tracker.ts";
import type { Reading } from "./agent-server.ts";
import { closingMessages, hasOpenCall, type Closure } from "./closing.ts";
import type { LiveThread } from "./live-thread.ts";
import { isUsers, keysOf, sectionsOf, type Section } from "./sections.ts";
import { standingOn, unanswered, type Run, type Standing } from "./standing.ts";

/** `next` makes the thread ready for another message. */
export type Purpose = "look" | "next";

/** What a thread with no run going says of its last turn. */
export type Verdict = {
  readonly turn: Section;
  readonly standing: Standing;
  /** What the turn waits for. */
  readonly interrupts: readonly unknown[];
  /** Set if the thread's unfinished step is to be closed. */
  readonly repair?: { readonly closure: Closure; readonly messages: Fields[] };
};

/** The last turn on screen, if it was begun here and none of it has reached the thread. */
export function unsentTurn({ last, view, run }: LiveThread, reading: Reading): Section | undefined {
  const [first] = last?.messages ?? [];
  if (!first || !isUsers(first)) return undefined;

  const saved = keysOf(reading.messages);
  const isNew = first.key === view.outgoing?.key || (!!run && view.news.includes(first));
  return isNew && last?.messages.every(({ key }) => !saved.has(key)) ? last : undefined;
}

function closureFor(
  reading: Reading,
  standing: Standing,
  run: Run | undefined,
  purpose: Purpose,
): "stopped" | "lost" | undefined {
  if (standing === "paused") return undefined;
  const isBlocked = reading.listsInterrupts || hasOpenCall(reading.messages);

  if (standing.reason === "cancelled")
    return (run && reading.hasNext) || (isBlocked && purpose === "next") ? "stopped" : undefined;

  // After an error the host may yet resume the graph, so its calls stay open until the user goes on.
  const hasBroken = standing.reason === "interrupted" && (run || reading.taskError);
  return isBlocked && (purpose === "next" || hasBroken) ? "lost" : undefined;
}

export function verdictOn(
  thread: LiveThread,
  reading: Reading,
  given: Run | undefined,
  purpose: Purpose,
): Verdict | undefined {
  const { notes, asks, hook, last: shown } = thread;
  const unsent = unsentTurn(thread, reading);

  if (unsent && given?.isStopped) {
    const messages = closingMessages([], unsent.messages, "stopped");
    const repair = { closure: "stopped", messages } as const;
    return { turn: unsent, standing: CANCELLED, interrupts: [], repair };
  }

  const turn = sectionsOf(reading.messages).at(-1);
  if (!turn) return undefined;

  // A run that never saved its message says nothing of the turn before.
  const run = unsent ? undefined : given;
  const { lastRun } = reading;
  const sent = notes.answers.get(turn.id) ?? [];
  const interrupts = unanswered(reading.interrupts, sent, ({ requestId, afterRun }) =>
    lastRun
      ? lastRun.id !== afterRun && lastRun.status === "success"
      : asks.isOpen(turn.id, requestId) || (!!run && !run.failure),
  );

  const known = notes.endings.get(turn.id);
  const found = standingOn(reading, { run, known, isAsking: interrupts.length > 0, hook });
  const standing = found === "paused" && purpose === "next" ? CANCELLED : found;
  const verdict = { turn, standing, interrupts: standing === "paused" ? interrupts : [] };

  const kind = closureFor(reading, standing, run, purpose);
  if (!kind) return verdict;

  const wasPaused = found === "paused" || thread.standingOf(turn.id) === "paused";
  const closure = kind === "stopped" && wasPaused ? "unrun" : kind;
  const saved = keysOf(reading.messages);
  const unsaved = shown?.id === turn.id ? shown.messages.filter(({ key }) => !saved.has(key)) : [];
  const messages = closingMessages(reading.messages, unsaved, closure);
  return { ...verdict, repair: { closure, messages } };
}
