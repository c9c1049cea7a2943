import type { Turn } from "@stepfold/core";
import {
  createSecretReader,
  type Fingerprint,
  type Masking,
  type SecretReader,
} from "@stepfold/core/internal";

/** What is read before a session is drawn, in characters. */
const AT_ONCE = 250_000;
/** The rest of a long history is read in tasks of this size. */
const SLICE = 100_000;
/** Between two of them, the page has time for a frame. */
const GAP_MS = 8;

/** Turns reach a session by several ways at once. Each list is compared with its own last version. */
type Source = "drawn" | "own" | "host" | "named" | "saved";

type Session = {
  readonly reader: SecretReader;
  readonly lists: Partial<Record<Source, readonly Turn[]>>;
  /** What the host last showed. It is read only once someone asks for the session's masking. */
  given?: readonly Turn[];
  reading?: Promise<void>;
};

type Host = {
  readonly redact: Masking;
  readonly ownTurns: (sessionId: string) => readonly Turn[] | undefined;
  /** A session's masking has changed. */
  readonly onLearned: () => void;
};

export type SessionSecrets = ReturnType<typeof createSessionSecrets>;

/** Keeps, for each session, what has been found to be a secret, so that it is masked everywhere. */
export function createSessionSecrets({ redact, ownTurns, onLearned }: Host) {
  const sessions = new Map<string, Session>();

  function open(sessionId: string): Session {
    const session = sessions.get(sessionId) ?? {
      reader: createSecretReader(redact || undefined),
      lists: {},
    };
    sessions.set(sessionId, session);
    return session;
  }

  function work({ reader }: Session, budget: number, count?: number): boolean {
    const before = reader.masking();
    const isUnfinished = reader.work(budget, count);
    // This may be reached while React renders, where no other component may be told.
    if (reader.masking() !== before) queueMicrotask(onLearned);
    return isUnfinished;
  }

  function maskingOf(
    sessionId: string,
    turns?: readonly Turn[],
    source: Source = "drawn",
  ): Masking {
    if (redact === false) return false;

    const session = open(sessionId);
    const { reader, lists } = session;
    const now = [
      ["own", ownTurns(sessionId)],
      ["host", session.given],
      [source, turns],
    ] as const;
    let count = 0;

    for (const [key, list] of now) {
      if (list && !Object.values(lists).includes(list))
        count += reader.add(list, lists[key] ?? lists.drawn ?? lists.own);
      if (list) lists[key] = list;
    }
    if (count > 0) work(session, AT_ONCE, count);
    return reader.masking();
  }

  async function readOn(sessionId: string, session: Session): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    while (sessions.get(sessionId) === session && work(session, SLICE));
    session.reading = undefined;
  }

  return {
    /** A session's masking, once what is new in these turns has been read, as far as is quick. */
    maskingOf,

    /** Reads what `maskingOf` has left, between other tasks. Gives nothing if it has left nothing. */
    finish(sessionId: string): Promise<void> | undefined {
      const session = sessions.get(sessionId);
      if (session && work(session, 0)) return (session.reading ??= readOn(sessionId, session));
      return undefined;
    },

    /** Reads a slice of what `maskingOf` has left, and says whether there is more. */
    step: (sessionId: string) => work(open(sessionId), SLICE),

    /** The fingerprints that may be saved, those that were saved before included. */
    fingerprints(sessionId: string, saved?: unknown): Fingerprint[] | undefined {
      const { known } = open(sessionId).reader;
      const size = known.size();
      known.recall(saved);
      if (known.size() > size) queueMicrotask(onLearned);

      const prints = known.fingerprints();
      return prints.length > 0 ? prints : undefined;
    },

    /** Notes the turns that the host owns. */
    note(sessionId: string, turns: readonly Turn[]): void {
      open(sessionId).given = turns;
    },

    forget: (sessionId: string) => void sessions.delete(sessionId),
  };
}
