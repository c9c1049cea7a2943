import { useEffect, useState } from "react";
import type { TurnStatus } from "stepfold/core";
import { ask, poll } from "./ask.ts";

/** What the list says of a session. The command has masked all of it but the `id`, which is not shown. */
export type Row = {
  readonly id: string;
  /** That of its file. */
  readonly name: string;
  /** The start of its first request. */
  readonly title: string;
  readonly project?: string;
  readonly format?: string;
  readonly at: number;
  readonly durationMs?: number;
  readonly turnCount: number;
  readonly failedCalls: number;
  readonly changedFiles: number;
  /** That of its last turn, unless it simply ended. `still`: nobody knows whether it runs. */
  readonly status?: TurnStatus | "still";
};

export type Listing = {
  /** The newest first. */
  readonly rows: readonly Row[];
  /** How many of the `total` files have been read. */
  readonly read: number;
  readonly total: number;
  /** Small files are listed while a large one that is newer is still being read. */
  readonly isNewestRead: boolean;
};

type Changes = Omit<Listing, "rows"> & {
  /** It replaces all that was known. */
  readonly isWhole: boolean;
  readonly version: number;
  readonly sessions: readonly Row[];
  readonly gone: readonly string[];
  readonly isLive: boolean;
};

const WHILE_READING_MS = 300;
const WHILE_FOLLOWING_MS = 1000;

export function useListing() {
  const [listing, setListing] = useState<Listing>();
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    const known = new Map<string, Row>();
    let last: Changes | undefined;

    return poll(async (signal) => {
      const changes = await ask<Changes>("/sessions", { since: last?.version ?? 0 }, signal);
      if (!changes) return undefined;

      const { read, total, isNewestRead } = changes;
      if (changes.isWhole) known.clear();
      for (const id of changes.gone) known.delete(id);
      for (const row of changes.sessions) known.set(row.id, row);

      if (changes.version !== last?.version || total !== last.total)
        setListing({
          rows: [...known.values()].toSorted((a, b) => b.at - a.at),
          read,
          total,
          isNewestRead,
        });
      last = changes;

      if (read < total) return WHILE_READING_MS;
      return changes.isLive ? WHILE_FOLLOWING_MS : undefined;
    }, setLost);
  }, []);

  return { listing, isLost };
}
