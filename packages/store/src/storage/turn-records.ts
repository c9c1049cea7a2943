import type { Item, Turn } from "@stepfold/core";
import {
  isRecord,
  knownTurnFields,
  sameMembers,
  weakly,
  type Fields,
} from "@stepfold/core/internal";
import { checked } from "../sessions/changes.ts";
import type { Context } from "../state/state.ts";
import { numberOf, type Records } from "./records.ts";
import { storedItem } from "./stored-item.ts";

/** A long turn is saved in pages, so that a delta rewrites one of them. The first is in its head. */
const PAGE_SIZE = 50;
const PAGES_AT_ONCE = 32;

export type StoredTurn = {
  readonly turn: Turn;
  readonly order: number;
  readonly seq: number | undefined;
};

const headPath = (turnId: string) => ["turn", turnId];
const pagePath = (turnId: string, page: number) => ["turn", turnId, String(page)];
const pageOf = (turn: Turn | undefined, page: number) =>
  turn?.items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE) ?? [];
const pageCount = (turn: Turn | undefined) => Math.ceil((turn?.items.length ?? 0) / PAGE_SIZE);

function itemsOf({ items }: Fields): unknown[] | undefined {
  return Array.isArray(items) ? items : undefined;
}

/** Reads and writes the records of single turns. */
export function openTurnRecords(context: Context, records: Records, sessionId: string) {
  const stored = weakly((item: Item) => storedItem(item, context.options));

  /** The pages after the first. Their count may be damaged, so a run of absent ones ends the search. */
  async function readPages(turnId: string, count: number): Promise<unknown[][]> {
    const pages: unknown[][] = [];

    for (let first = 1; first < count; first += PAGES_AT_ONCE) {
      const reads = await Promise.all(
        Array.from({ length: Math.min(PAGES_AT_ONCE, count - first) }, (_, index) =>
          records.read(pagePath(turnId, first + index), itemsOf),
        ),
      );
      if (reads.every(({ state }) => state === "missing" || state === "unknown")) break;
      pages.push(...reads.map(({ value }) => value ?? []));
    }
    return pages;
  }

  async function removePages(turnId: string, from: number): Promise<void> {
    for (let page = from; await records.exists(pagePath(turnId, page)); page++) {
      await records.remove(pagePath(turnId, page));
    }
  }

  return {
    async read(turnId: string): Promise<StoredTurn | undefined> {
      const { value: head } = await records.read(headPath(turnId), (fields) => {
        const { turn } = fields;
        const pages = numberOf(fields["pages"]) ?? 1;
        const isSound = isRecord(turn) && turn["id"] === turnId && itemsOf(turn);
        return isSound
          ? { turn, pages, order: numberOf(fields["order"]) ?? 0, seq: numberOf(fields["seq"]) }
          : undefined;
      });
      if (!head) return undefined;

      const items = [itemsOf(head.turn) ?? [], ...(await readPages(turnId, head.pages))].flat();
      const turn = checked(context, sessionId, { ...head.turn, items });
      return turn && { ...head, turn };
    },

    /** Writes what differs from `saved`, all at once, since the page may be about to go away. */
    async write({ turn, order, seq }: StoredTurn, saved: Turn | undefined): Promise<boolean> {
      const pages = pageCount(turn);
      const writes: Promise<boolean>[] = [];

      for (let page = 1; page < pages; page++) {
        const items = pageOf(turn, page);
        if (sameMembers(items, pageOf(saved, page))) continue;
        writes.push(records.write(pagePath(turn.id, page), { items: items.map(stored) }));
      }

      writes.push(
        records.write(headPath(turn.id), {
          order,
          seq,
          pages,
          turn: { ...knownTurnFields(turn), items: pageOf(turn, 0).map(stored) },
        }),
      );

      const results = await Promise.all(writes);
      if (pageCount(saved) > pages) await removePages(turn.id, Math.max(1, pages));
      return results.every(Boolean);
    },

    async remove(turnId: string): Promise<void> {
      await records.remove(headPath(turnId));
      await removePages(turnId, 1);
    },
  };
}
