import { useEffect, useState } from "react";
import type { Turn } from "stepfold/core";
import { ask, poll } from "./ask.ts";
import type { Row } from "./use-listing.ts";

/** Something in a file that was skipped or repaired. */
export type Fault = { readonly message: string; readonly file?: string; readonly line?: number };

type Facts = {
  readonly row: Row;
  /** A followed file is `still` after a short while with no write, and `quiet` after a long one. */
  readonly state: "read" | "following" | "still" | "quiet" | "deleted" | "stopped";
  /** Why there is nothing, or nothing more, to show. */
  readonly problem?: string;
  /** Another number once the file holds another session than it did. */
  readonly generation: number;
  readonly modifiedAt: number;
  readonly hideReasoning: boolean;
  /** How many records could not be read. */
  readonly skipped: number;
  readonly faults: readonly Fault[];
};

export type Session = Facts & {
  /** The conversation as it last stood. */
  readonly turns: readonly Turn[];
  /** With the earlier versions. */
  readonly allTurns: readonly Turn[];
};

type Changes = Facts & {
  readonly isLive: boolean;
  readonly version: number;
  /** The ids of the turns that belong only to earlier versions. */
  readonly earlier: readonly string[];
  /** A turn that has not changed is sent as its id. */
  readonly turns: readonly (Turn | string)[];
};

const WHILE_WRITTEN_MS = 200;
const WHILE_QUIET_MS = 1000;
const PROGRESS_MS = 300;

function applied(before: Session | undefined, changes: Changes): Session {
  const byId = new Map(before?.allTurns.map((turn) => [turn.id, turn]));
  const all = changes.turns.flatMap((turn) =>
    typeof turn === "string" ? (byId.get(turn) ?? []) : turn,
  );
  const earlier = new Set(changes.earlier);
  return { ...changes, turns: all.filter(({ id }) => !earlier.has(id)), allTurns: all };
}

/** A session, kept up to date while it is followed. It is undefined until it arrives. Give each id a component of its own. */
export function useSession(id: string) {
  const [session, setSession] = useState<Session>();
  const [isUnknown, setUnknown] = useState(false);
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    let known: Session | undefined;
    let last = { version: 0, text: "" };

    return poll(async (signal) => {
      const changes = await ask<Changes>("/sessions", { id, since: last.version }, signal);
      setUnknown(!changes);
      if (!changes) return undefined;

      const text = JSON.stringify({ ...changes, turns: changes.turns.length });
      if (text !== last.text) setSession((known = applied(known, changes)));
      last = { version: changes.version, text };

      if (!changes.isLive) return undefined;
      return changes.state === "following" ? WHILE_WRITTEN_MS : WHILE_QUIET_MS;
    }, setLost);
  }, [id]);

  return { session, isUnknown, isLost };
}

/** How much of a session the server has read, from 0 to 1. Undefined while that has not taken long. */
export function useProgress(id: string): number | undefined {
  const [share, setShare] = useState<number>();

  useEffect(() => {
    async function step(signal: AbortSignal): Promise<number> {
      setShare((await ask<{ share: number }>("/progress", { id }, signal))?.share);
      return PROGRESS_MS;
    }
    return poll(step, () => {}, PROGRESS_MS);
  }, [id]);

  return share;
}
