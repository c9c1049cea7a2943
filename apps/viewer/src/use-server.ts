import { useEffect, useState } from "react";
import type { Turn } from "stepfold/core";

export type Session = {
  readonly id: string;
  /** The start of its first request. */
  readonly title: string;
  readonly count: number;
  /** How many records could not be read. */
  readonly skipped: number;
  readonly isLive: boolean;
  readonly error?: string;
};

type Listing = { readonly hideReasoning: boolean; readonly sessions: readonly Session[] };

/** A turn that has not changed is sent as its id. */
type Changes = {
  readonly isLive: boolean;
  readonly version: number;
  /** The ids of the turns that belong only to earlier versions. */
  readonly earlier: readonly string[];
  readonly turns: readonly (Turn | string)[];
};

const LIST_EVERY_MS = 1000;
const TURNS_EVERY_MS = 200;
const RETRY_MS = 2000;

async function get<Body>(query: Record<string, string>, signal: AbortSignal): Promise<Body> {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  const headers = { Authorization: `Bearer ${token}` };

  const response = await fetch(`/sessions?${new URLSearchParams(query)}`, { headers, signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** Repeats a step for as long as it gives true or fails. Returns how to stop. */
function poll(
  everyMs: number,
  step: (signal: AbortSignal) => Promise<boolean>,
  onLost: (isLost: boolean) => void,
): () => void {
  const stop = new AbortController();

  async function repeat(): Promise<void> {
    if (stop.signal.aborted) return;

    const goesOn = await step(stop.signal).catch(() => undefined);
    if (stop.signal.aborted) return;

    onLost(goesOn === undefined);
    if (goesOn !== false) setTimeout(() => void repeat(), goesOn ? everyMs : RETRY_MS);
  }

  void repeat();
  return () => stop.abort();
}

export function useListing() {
  const [listing, setListing] = useState<Listing>();
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    async function step(signal: AbortSignal): Promise<boolean> {
      const next = await get<Listing>({}, signal);
      setListing(next);
      return next.sessions.some(({ isLive }) => isLive);
    }
    return poll(LIST_EVERY_MS, step, setLost);
  }, []);

  return { listing, isLost };
}

/** A session's turns, as it last stood and with every version, which are undefined until they first arrive. */
export function useTurns(id: string) {
  const [loaded, setLoaded] = useState<Record<"turns" | "allTurns", readonly Turn[]>>();
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    let known: readonly Turn[] | undefined;
    let since = 0;

    async function step(signal: AbortSignal): Promise<boolean> {
      const changes = await get<Changes>({ id, since: String(since) }, signal).catch((error) => {
        // The server may come back as another process, with versions of its own.
        since = 0;
        throw error;
      });

      if (changes.version !== since || changes.turns.length !== known?.length) {
        const byId = new Map(known?.map((turn) => [turn.id, turn]));
        known = changes.turns.flatMap((turn) =>
          typeof turn === "string" ? (byId.get(turn) ?? []) : turn,
        );
        const earlier = new Set(changes.earlier);
        setLoaded({ turns: known.filter((turn) => !earlier.has(turn.id)), allTurns: known });
      }
      since = changes.version;
      return changes.isLive;
    }
    return poll(TURNS_EVERY_MS, step, setLost);
  }, [id]);

  return { ...loaded, isLost };
}
