import type { Item, Turn } from "@stepfold/core";
import { isRecord, knownTurnFields, sameMembers, type Fields } from "@stepfold/core/internal";
import { checked } from "../timelines/changes.ts";
import { addressAt, nameOf, pathOf, type Address } from "./addresses.ts";
import { gapNotice } from "./gaps.ts";
import { rowsOf } from "./note-kinds.ts";
import { numberOf, type Records } from "./records.ts";
import type { Saving } from "./saving.ts";

/** A long turn is saved in pages, so that a delta rewrites one of them. The first is in its head. */
const PAGE_SIZE = 50;
const PAGES_AT_ONCE = 32;

/** What a head says about its copy of a turn. */
export type CopyFacts = {
  /** The turn's position in its writer's list. */
  readonly order: number;
  readonly seq: number | undefined;
  readonly savedAt: number;
  /** Rises with each write. */
  readonly revision: number;
  /** Where the turn was first saved. Copies that share an origin are one turn, and notes go by it. */
  readonly origins: readonly Address[];
  /** The copies that this one went on from, and so holds, each with the revision that was read. */
  readonly after: readonly (readonly [Address, number])[];
  /** Of a version, the origin of the turn that it replaces, whose id another tab may have taken. */
  readonly replaces: Address | undefined;
  /** It was written as the page went, before its writer had read the session. */
  readonly isBlind?: boolean;
};

/** One writer's copy of a turn. */
export type Copy = CopyFacts & { readonly address: Address; readonly turn: Turn };

const headPath = (address: Address) => ["turn", ...pathOf(address)];
const pagePath = (address: Address, page: number) => [...headPath(address), String(page)];
const listOf = (value: unknown): unknown[] | undefined =>
  Array.isArray(value) ? value : undefined;

/** The addresses of the turns among a session's records. */
export const copiesAt = (paths: readonly string[][]): Address[] =>
  paths.flatMap(([kind, ...path]) => (kind === "turn" && addressAt(path)) || []);

function checkHead(address: Address, fields: Fields) {
  const { turn } = fields;
  const items = isRecord(turn) && turn["id"] === nameOf(address) && listOf(turn["items"]);
  if (!items) return undefined;

  const origins = listOf(fields["origins"])?.filter((each) => typeof each === "string");
  const facts: CopyFacts = {
    order: numberOf(fields["order"]) ?? 0,
    seq: numberOf(fields["seq"]),
    savedAt: numberOf(fields["savedAt"]) ?? 0,
    revision: numberOf(fields["revision"]) ?? 0,
    origins: origins?.length ? origins : [address],
    after: rowsOf(fields["after"]).map(([base, revision]) => [base, numberOf(revision) ?? -1]),
    replaces: typeof fields["replaces"] === "string" ? fields["replaces"] : undefined,
    isBlind: fields["isBlind"] === true,
  };
  return { facts, turn, items, pages: numberOf(fields["pages"]) ?? 1 };
}

/** Reads and writes the records of single turns. */
export function openTurnRecords(saving: Saving, records: Records, sessionId: string) {
  const { context, pacer, stored } = saving;
  const readHead = (address: Address) =>
    records.read(headPath(address), (fields) => checkHead(address, fields));

  /** The pages after the first. Their count may be damaged, so a run of absent ones ends the search. */
  async function readPages(address: Address, count: number): Promise<unknown[]> {
    const pages: (unknown[] | undefined)[] = [];

    for (let first = 1; first < count; first += PAGES_AT_ONCE) {
      const reads = await Promise.all(
        Array.from({ length: Math.min(PAGES_AT_ONCE, count - first) }, (_, index) =>
          records.read(pagePath(address, first + index), ({ items }) => listOf(items)),
        ),
      );
      pages.push(...reads.map(({ value }) => value));
      if (reads.every(({ state }) => state === "missing" || state === "unknown")) break;
    }
    return pages.flatMap(
      (items, at) => items ?? (at > 0 && !pages[at - 1] ? [] : [gapNotice(`not-saved~${at}`)]),
    );
  }

  return {
    readFacts: async (address: Address) => (await readHead(address)).value?.facts,

    async read(address: Address): Promise<Copy | undefined> {
      const { value: head } = await readHead(address);
      if (!head) return undefined;

      const items = [...head.items, ...(await readPages(address, head.pages))];
      const turn = checked(context, sessionId, { ...head.turn, items });
      return turn && { ...head.facts, address, turn };
    },

    /**
     * Starts to write the pages of a turn that differ from `pages`, which it keeps up to date, and
     * then its head. If it runs out of time it gives a pause, after which it must be called again.
     */
    write(
      { address, turn, ...facts }: Copy,
      pages: (readonly Item[] | undefined)[],
      onWritten: (isWritten: boolean, isHead: boolean) => void,
    ): Promise<void> | undefined {
      const count = Math.max(1, Math.ceil(turn.items.length / PAGE_SIZE));

      const masking = saving.maskingOf(sessionId);

      for (let page = count - 1; page >= 0; page--) {
        const given = turn.items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
        if (page > 0 && sameMembers(given, pages[page] ?? [])) continue;

        const items: Fields[] = [];
        for (const item of given) {
          const pause = pacer.pause();
          if (pause) return pause;
          items.push(stored(item, masking));
        }

        const head = { ...facts, pages: count, turn: { ...knownTurnFields(turn), items } };
        const done =
          page > 0
            ? records.write(pagePath(address, page), { items })
            : records.write(headPath(address), head);
        pages[page] = given;

        void done.then((isWritten) => {
          if (!isWritten) pages[page] = undefined;
          onWritten(isWritten, page === 0);
        });
      }

      for (; pages.length > count; pages.pop())
        void records.remove(pagePath(address, pages.length - 1));
      return undefined;
    },

    async remove(address: Address): Promise<void> {
      await records.remove(headPath(address));
      for (let page = 1; await records.exists(pagePath(address, page)); page++)
        await records.remove(pagePath(address, page));
    },
  };
}
