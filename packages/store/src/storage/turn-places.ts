import type { Item, Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";
import { addressOf, nameOf, newWriter, writerOf, type Address } from "./addresses.ts";
import type { Saving } from "./saving.ts";
import type { StoredHistory, StoredTurn } from "./stored-history.ts";
import { copyId, isSameRun, joined, renamed, woven } from "./turn-copies.ts";

/** Where one of this store's turns is in storage. */
export type Place = {
  origins: readonly Address[];
  /** Other writers' copies of the turn, as they were read. `isHeld`: the turn in memory has all of it. */
  readonly others: Map<Address, { revision: number; savedAt: number; isHeld: boolean }>;
  /** The entries of the index that the turn shows a gap for. */
  missing: readonly string[];
  /** The version of the turn that storage has, or is being given. */
  saved?: Turn;
  /** The items in each page of this store's own copy. */
  pages: (readonly Item[] | undefined)[];
  hasOwnCopy?: boolean;
  hasFailed?: boolean;
};

export type TurnPlaces = ReturnType<typeof createTurnPlaces>;

/** Pairs the turns in memory with those in storage, where two different turns may have one id. */
export function createTurnPlaces(saving: Saving, sessionId: string, writer: string) {
  const { timelines, revived } = saving;
  const places = new Map<string, Place>();
  /** The ids of the host's own history. Each tab that loads such a turn means the same one. */
  let loaded = new Set<string>();

  const newOrigin = (id: string) => addressOf(loaded.has(id) ? "" : writer, id);

  function open(id: string, origins: readonly Address[] = [newOrigin(id)]): Place {
    const place = places.get(id) ?? { origins, others: new Map(), missing: [], pages: [] };
    places.set(id, place);
    return place;
  }

  function idsByOrigin(): Map<Address, string> {
    return new Map([...places].flatMap(([id, { origins }]) => origins.map((each) => [each, id])));
  }

  /** The turn that memory should hold, given its own and the stored one. */
  function updated(own: Turn | undefined, stored: StoredTurn, id: string): Turn {
    const place = open(id, stored.origins);
    const copies = stored.copies.filter(({ address }) => writerOf(address) !== writer);
    const hasNews = copies.some(({ address, revision }) => {
      const known = place.others.get(address);
      return !known?.isHeld || known.revision !== revision;
    });

    // A turn that is running here gets the rest from its own stream.
    const isHeld = !own || !isLive(own.status);
    place.origins = [...new Set([...place.origins, ...stored.origins])];
    place.missing = stored.missing;
    for (const { address, revision, savedAt } of copies)
      if (isHeld || !place.others.has(address))
        place.others.set(address, { revision, savedAt, isHeld });
    if (own && !(hasNews && isHeld)) return own;

    // What this store made itself is neither masked nor cut, so it stays where it is not behind.
    const isSaved = !own || place.saved === own;
    const isPlain = !own || (isSaved && revived.has(own));
    const whole = isPlain ? stored.turn : joined(revived.asSaved(own), stored.turn);
    const turn = own && whole === revived.asSaved(own) ? own : revived.revive(whole);
    if (isSaved) place.saved = turn;
    return turn;
  }

  return {
    all: places,
    open,

    noteLoaded(turns: readonly Turn[]): void {
      loaded = new Set(turns.map((turn) => turn?.id));
    },

    /** The turn has taken another id. Its copies under this one go, so the next to use it is not put in their place. */
    vacate(id: string, newId: string): void {
      const place = places.get(id);
      if (!place) return;

      // The next save clears a place whose turn is not in memory.
      const own = place.pages.length > 0 ? [addressOf(writer, id)] : [];
      const missing = [...own, ...place.missing];
      places.set(`${newId} was`, { origins: [], others: place.others, missing, pages: [] });

      // The origin stays with the turn, so that two tabs which both set it aside still mean one turn.
      places.delete(id);
      open(newId, place.origins);
      open(id, [addressOf(newWriter(), id)]);
    },

    /** What the notes on a turn are saved under. One that the host owns goes by its id alone. */
    originOf(): (id: string) => Address {
      const owned = new Set(timelines.current(sessionId)?.map(({ id }) => id));
      return (id) =>
        places.get(id)?.origins[0] ?? (owned.has(id) ? newOrigin(id) : addressOf("", id));
    },

    /** The turn that saved notes are about. Those of a turn that is lost must not go to its namesake. */
    idOf(): (origin: Address) => string | undefined {
      const ids = idsByOrigin();
      return (origin) => {
        const id = nameOf(origin);
        const copy = copyId(id, writerOf(origin));
        const isHosts = !writerOf(origin) || places.size === 0 || ids.has(addressOf("", id));
        if (ids.has(origin)) return ids.get(origin);
        if (loaded.has(copy) || places.has(copy)) return copy;
        return isHosts || loaded.has(id) ? id : undefined;
      };
    },

    /** Adds what storage has to the turns in memory. */
    merge({ turns: history, seq }: StoredHistory): void {
      const memory = timelines.current(sessionId) ?? [];
      const turns = new Map(memory.map((turn) => [turn.id, turn]));
      const ids = idsByOrigin();
      const order = new Map<string, StoredTurn>();

      for (const stored of history) {
        let id = stored.origins.map((origin) => ids.get(origin)).find((each) => each !== undefined);
        // It has been removed here, and the next save removes it from storage.
        if (id !== undefined && !turns.has(id) && !order.has(id)) continue;
        if (id !== undefined && order.has(id)) id = undefined;

        if (id === undefined) {
          id = stored.turn.id;
          const namesake = order.has(id) ? undefined : turns.get(id);
          if (!namesake || !isSameRun(revived.asSaved(namesake), stored.turn)) {
            const mark = writerOf(stored.origins[0] ?? "");
            for (let count = 0; order.has(id) || turns.has(id) || places.has(id); count++)
              id = copyId(id, `${mark}${count || ""}`);
          }
        }
        order.set(id, stored);
        for (const origin of stored.origins) ids.set(origin, id);
      }

      for (const [id, stored] of order) {
        const replaces = stored.copies.find((copy) => copy.replaces)?.replaces;
        const turn = renamed(stored.turn, id, replaces && ids.get(replaces));
        turns.set(id, updated(turns.get(id), { ...stored, turn }, id));
      }

      // The tab that could not save a turn may have done so since.
      for (const [id, { others, missing, saved }] of places) {
        if (order.has(id) || others.size > 0 || !missing.length || saved !== turns.get(id))
          continue;
        turns.delete(id);
        places.delete(id);
      }

      const all = woven(
        [...order.keys()],
        memory.map(({ id }) => id),
      ).flatMap((id) => turns.get(id) ?? []);
      saving.putHistory(sessionId, all, seq);
    },
  };
}
