import type { Turn } from "@stepfold/core";
import { addressOf, isAtRest, type Address } from "./addresses.ts";
import { gapMark, isGapMark } from "./gaps.ts";
import type { Records } from "./records.ts";
import type { Saving } from "./saving.ts";
import type { Index } from "./session-index.ts";
import { historyOf, type StoredHistory } from "./stored-history.ts";
import { mayHoldSecret } from "./stored-items.ts";
import { woven } from "./turn-copies.ts";
import { createTurnPlaces, type Place } from "./turn-places.ts";
import { copiesAt, openTurnRecords, type Copy } from "./turn-records.ts";

const TURNS_AT_ONCE = 32;

/** One writer's view of a session's turns in storage. */
export function openSavedTimeline(
  saving: Saving,
  records: Records,
  sessionId: string,
  writer: string,
) {
  const { timelines, pacer, revived } = saving;
  const turnRecords = openTurnRecords(saving, records, sessionId);
  const places = createTurnPlaces(saving, sessionId, writer);

  /** Copies that were read though the index did not list them. */
  let unlisted = new Set<Address>();
  let revision = 0;
  /** The saved turns hold no value that this knows to be a secret. */
  let reviewedWith = saving.context.options.redact;
  let savedSeq: number | undefined;

  const current = () => timelines.current(sessionId) ?? [];
  const entriesOf = (id: string, { hasOwnCopy, others, missing }: Place) => [
    ...(hasOwnCopy ? [addressOf(writer, id)] : []),
    ...others.keys(),
    ...missing,
  ];

  async function inBatches<Member>(all: readonly Member[], act: (member: Member) => Promise<void>) {
    for (let first = 0; first < all.length; first += TURNS_AT_ONCE) {
      for (let pause = pacer.pause(); pause; pause = pacer.pause()) await pause;
      await Promise.all(all.slice(first, first + TURNS_AT_ONCE).map(act));
    }
  }

  function writeOne(turn: Turn, order: number, isBlind: boolean): Promise<void> | undefined {
    const place = places.open(turn.id);
    const seq = timelines.seq(sessionId);
    const copy: Copy = {
      address: addressOf(writer, turn.id),
      turn: revived.asSaved(turn),
      order,
      seq,
      savedAt: Date.now(),
      revision: ++revision,
      origins: place.origins,
      after: [...place.others].flatMap(([base, read]) =>
        read.isHeld ? [[base, read.revision]] : [],
      ),
      replaces: turn.branch && places.all.get(turn.branch.replaces)?.origins[0],
      isBlind: isBlind || undefined,
    };

    const pause = turnRecords.write(copy, place.pages, (isWritten, isHead) => {
      if (!isWritten) Object.assign(place, { saved: undefined, hasFailed: true });
      else if (isHead) [place.hasOwnCopy, savedSeq] = [true, seq];
    });
    if (!pause) place.saved = turn;
    return pause;
  }

  return {
    places,
    hasFailed: () => [...places.all.values()].some(({ hasFailed }) => hasFailed),

    /** The sequence number, if no turn's record carries it. One that does spares the index a write. */
    unsavedSeq: () =>
      timelines.seq(sessionId) === savedSeq ? undefined : timelines.seq(sessionId),

    async read(index: Index, paths: readonly string[][]): Promise<StoredHistory> {
      const found = copiesAt(paths);
      const addresses = new Set([...index.turns.filter((entry) => !isGapMark(entry)), ...found]);

      const copies = new Map<Address, Copy>();
      await inBatches([...addresses], async (address) => {
        const copy = await turnRecords.read(address);
        if (copy) copies.set(address, copy);
      });

      const history = historyOf(index, copies);
      const listed = new Set(index.turns);
      unlisted = new Set(found.filter((address) => !listed.has(address)));
      savedSeq = history.seq;
      return history;
    },

    /**
     * Readies a save. An own copy that the index no longer lists was left out by a tab that wrote at
     * the same moment, or removed by one. Either way its pages cannot be counted on.
     */
    async review(index: Index): Promise<void> {
      const listed = new Set(index.turns);
      for (const [id, place] of places.all) {
        const address = addressOf(writer, id);
        const isDropped = place.hasOwnCopy && !place.hasFailed && !listed.has(address);
        place.hasFailed = false;
        if (!isDropped) continue;

        place.pages = [];
        place.hasOwnCopy = !!(await turnRecords.readFacts(address));
        if (place.hasOwnCopy) place.saved = undefined;
      }
    },

    /** A value may be saved bare before a later turn shows it to be a secret. Such turns are saved again. */
    async reviewMasks(): Promise<void> {
      await saving.readSecrets(sessionId);
      const masking = saving.maskingOf(sessionId);
      if (masking === reviewedWith) return;

      await inBatches([...places.all.values()], async (place) => {
        const written = [place.saved?.items, ...place.pages].flatMap((items) => items ?? []);
        for (const item of new Set(written)) {
          for (let pause = pacer.pause(); pause; pause = pacer.pause()) await pause;
          if (!mayHoldSecret(item, masking)) continue;

          Object.assign(place, { saved: undefined, pages: place.pages.map(() => undefined) });
          // An earlier page's copy must not stay until it comes to rest.
          for (const read of place.others.values()) read.savedAt = 0;
          return;
        }
      });
      reviewedWith = masking;
    },

    /** Starts to write the turns that have changed. After a pause it must be called again. */
    write(isBlind = false): Promise<void> | undefined {
      for (const [order, turn] of current().entries()) {
        const place = places.all.get(turn.id);
        if (place?.saved === turn || place?.hasFailed) continue;

        const pause = writeOne(turn, order, isBlind);
        if (pause) return pause;
      }
      return undefined;
    },

    /** Of a turn that has gone from memory, a copy that its writer has changed since is not to go. */
    async spareChanged(): Promise<void> {
      const present = new Set(current().map(({ id }) => id));
      const removed = [...places.all].filter(([id]) => !present.has(id));

      await inBatches(removed, async ([, { others }]) => {
        for (const [address, read] of others) {
          const now = await turnRecords.readFacts(address);
          if (now && now.revision !== read.revision) others.delete(address);
        }
      });
    },

    /** The entries of the turns that have gone from memory. With `listed`, also those it never had. */
    takeRemoved(listed: readonly Address[] = []): Address[] {
      const present = new Set(current().map(({ id }) => id));
      const removed = new Set(listed);

      for (const [id, place] of places.all) {
        if (present.has(id)) for (const entry of entriesOf(id, place)) removed.delete(entry);
        else {
          for (const entry of entriesOf(id, place)) removed.add(entry);
          if (place.pages.length > 0) removed.add(addressOf(writer, id));
          places.all.delete(id);
        }
      }
      return [...removed];
    },

    /** The entries that this store's own copies have taken the place of. */
    async takeSuperseded(): Promise<Address[]> {
      const superseded: Address[] = [];
      const rewritten = [...places.all.values()].filter(
        (place) => place.hasOwnCopy && !place.hasFailed,
      );

      await inBatches(
        rewritten.filter(({ others }) => others.size > 0),
        async (place) => {
          superseded.push(...place.missing);
          place.missing = [];

          for (const [address, read] of place.others) {
            if (!read.isHeld || !isAtRest(read.savedAt)) continue;
            const now = await turnRecords.readFacts(address);
            if (now?.revision === read.revision) superseded.push(address);
            else read.savedAt = Date.now();
          }
        },
      );
      return superseded;
    },

    /** The index's turns with this store's own, and with a mark wherever one could not be saved. */
    listedIn(listed: readonly Address[], isBlind = false): Address[] {
      const others = listed.filter((entry) => !entry.startsWith(`${writer}!`));
      const isStored = new Set([...others, ...unlisted]);
      const own: Address[] = [];

      current().forEach(({ id }, position) => {
        const place = places.all.get(id);
        if (!place) return;

        if (place.hasOwnCopy || (isBlind && place.pages[0])) own.push(addressOf(writer, id));
        own.push(
          ...[...place.others.keys(), ...place.missing].filter((each) => isStored.has(each)),
        );
        if (place.hasFailed && !isGapMark(own.at(-1) ?? ":")) own.push(gapMark(writer, position));
      });
      return woven(others, own);
    },

    /** Notes that the index has all that `listedIn` gave. */
    noteListed(): void {
      unlisted = new Set();
      savedSeq = timelines.seq(sessionId);
    },

    async remove(entries: readonly Address[]): Promise<void> {
      const gone = new Set(entries);
      for (const { others } of places.all.values())
        for (const address of others.keys()) if (gone.has(address)) others.delete(address);
      await inBatches(
        entries.filter((entry) => !isGapMark(entry)),
        (address) => turnRecords.remove(address),
      );
    },
  };
}
