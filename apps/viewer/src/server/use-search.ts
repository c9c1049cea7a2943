import { useEffect, useState } from "react";
import { ask, poll } from "./ask.ts";

export type Excerpt = readonly [before: string, match: string, after: string];

type Batch = {
  readonly hits: readonly { readonly id: string; readonly excerpt?: Excerpt }[];
  readonly next: number;
  readonly total: number;
};

export type Found = {
  readonly query: string;
  /** By id. A session that matches by its row alone has no excerpt. */
  readonly hits: ReadonlyMap<string, Excerpt | undefined>;
  /** How many of the files have been searched, from 0 to 1. */
  readonly share: number;
};

const TYPING_MS = 200;

/** What the server has found so far in all sessions. Undefined until it has answered for this query. */
export function useSearch(query: string) {
  const [found, setFound] = useState<Found>();
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    if (!query) return undefined;
    const hits = new Map<string, Excerpt | undefined>();
    let from = 0;

    async function step(signal: AbortSignal): Promise<number | undefined> {
      const batch = await ask<Batch>("/search", { q: query, from }, signal);
      if (!batch) return undefined;

      for (const { id, excerpt } of batch.hits) hits.set(id, excerpt);
      from = batch.next;
      const isDone = from >= batch.total;
      setFound({ query, hits: new Map(hits), share: isDone ? 1 : from / batch.total });
      return isDone ? undefined : 0;
    }
    return poll(step, setLost, TYPING_MS);
  }, [query]);

  return { found: found?.query === query ? found : undefined, isLost: isLost && !!query };
}
