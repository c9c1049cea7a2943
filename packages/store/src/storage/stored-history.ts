import type { Turn } from "@stepfold/core";
import { isLive, patched } from "@stepfold/core/internal";
import { writerOf, type Address } from "./addresses.ts";
import { gapNotice, gapTurn, isGapMark, isGapNotice, MISSING_END, positionOfGap } from "./gaps.ts";
import type { Index } from "./session-index.ts";
import { isSameRun, joined } from "./turn-copies.ts";
import type { Copy } from "./turn-records.ts";

/** One turn as storage has it, put together from its copies. A gap has none. */
export type StoredTurn = {
  readonly turn: Turn;
  readonly origins: readonly Address[];
  readonly copies: readonly Copy[];
  /** The entries of the index that it shows a gap for. */
  readonly missing: readonly string[];
};

export type StoredHistory = {
  readonly turns: readonly StoredTurn[];
  readonly seq: number | undefined;
};

function highestSeq(holders: readonly { readonly seq: number | undefined }[]): number | undefined {
  return holders.reduce<number | undefined>(
    (highest, { seq }) => (seq === undefined ? highest : Math.max(seq, highest ?? seq)),
    undefined,
  );
}

/** What was saved blind may repeat the stored part of a numbered stream, or begin in the middle. */
function withoutReplays(unlisted: readonly Copy[], listed: readonly Copy[]): Copy[] {
  const stored = highestSeq(listed);
  const last = listed.at(-1)?.turn;

  return unlisted.filter(({ isBlind, seq, turn }) => {
    if (!isBlind || seq === undefined || stored === undefined) return true;
    const goesOn = last && isLive(last.status) && turn.items[0]?.type !== "user";
    // Its sequence number goes with it, so the stream's next replay brings it again, in its place.
    return seq > stored && !goesOn;
  });
}

/**
 * A turn that was saved blind has no true position, so it goes by its time. The turns of a writer that
 * had read the session go by position, after the blind ones that were there before it began to write.
 */
function ranked(unlisted: readonly Copy[]) {
  const afterByWriter = new Map<string, number>();
  let lastBlind = 0;

  return unlisted
    .toSorted((a, b) => a.savedAt - b.savedAt)
    .map(({ address, order, savedAt, isBlind }) => {
      if (isBlind) lastBlind = savedAt;
      const after = isBlind ? savedAt : (afterByWriter.get(writerOf(address)) ?? lastBlind);
      afterByWriter.set(writerOf(address), after);
      return { entry: address, rank: [after, isBlind ? 0 : 1, order, savedAt] };
    });
}

function combined(copies: readonly Copy[]): Turn | undefined {
  const isHeld = ({ address, revision }: Copy) =>
    copies.some(({ after }) => after.some(([base, read]) => base === address && read >= revision));
  const current = copies.filter((copy) => !isHeld(copy));
  const turns = (current.length > 0 ? current : copies).map(({ turn }) => turn);

  const [first, ...rest] = turns;
  const whole = first && rest.reduce(joined, first);
  // One copy may have the pages that another has lost.
  const isFilled =
    whole?.items.some(isGapNotice) && turns.some(({ items }) => !items.some(isGapNotice));
  return whole && isFilled
    ? { ...whole, items: whole.items.filter((item) => !isGapNotice(item)) }
    : whole;
}

/** Puts the copies that were read in order, joins those of one turn, and marks what is missing. */
export function historyOf(index: Index, copies: ReadonlyMap<Address, Copy>): StoredHistory {
  const isListed = new Set(index.turns);
  const listed = index.turns.flatMap((address) => copies.get(address) ?? []);
  const unlisted = withoutReplays(
    [...copies.values()].filter(({ address }) => !isListed.has(address)),
    listed,
  );

  // A full storage, a closing page or another tab may have kept a copy out of the index.
  const end = index.turns.findLastIndex((entry) => !isGapMark(entry)) + 1;
  const rest = [
    ...ranked(unlisted),
    ...index.turns
      .slice(end)
      .map((entry) => ({ entry, rank: [0, 1, positionOfGap(entry), Infinity] })),
  ].sort((a, b) => a.rank.map((figure, at) => figure - (b.rank[at] ?? 0)).find(Boolean) ?? 0);

  const all = [...listed, ...unlisted];
  const superseded = new Set(all.flatMap(({ after }) => after.map(([base]) => base)));
  const groups: { copies: Copy[]; missing: string[] }[] = [];
  const byOrigin = new Map<Address, (typeof groups)[number]>();
  const byId = new Map<string, typeof groups>();

  for (const entry of new Set([...index.turns.slice(0, end), ...rest.map((each) => each.entry)])) {
    const copy = copies.get(entry);
    const last = groups.at(-1);

    if (!copy) {
      if (superseded.has(entry)) continue;
      const isUnfinished =
        isGapMark(entry) && last?.copies.every(({ turn }) => isLive(turn.status));
      if (last && (isUnfinished || last.copies.length === 0)) last.missing.push(entry);
      else groups.push({ copies: [], missing: [entry] });
      continue;
    }

    const namesakes = byId.get(copy.turn.id) ?? [];
    const known =
      copy.origins.map((origin) => byOrigin.get(origin)).find(Boolean) ??
      namesakes.find((group) => group.copies.every(({ turn }) => isSameRun(turn, copy.turn)));
    const group = known ?? { copies: [], missing: [] };
    if (!known) groups.push(group);

    group.copies.push(copy);
    if (!namesakes.includes(group)) byId.set(copy.turn.id, [...namesakes, group]);
    for (const origin of copy.origins) byOrigin.set(origin, group);
  }

  const turns = groups.map(({ copies: own, missing }, at): StoredTurn => {
    const whole = combined(own);
    const [gap] = missing;
    if (!whole) {
      // What is missing most likely went on from the turn before it, in that turn's version.
      const turn = patched(gapTurn(gap ?? ""), { branch: groups[at - 1]?.copies[0]?.turn.branch });
      return { turn, origins: missing, copies: own, missing };
    }

    const isCut =
      gap !== undefined &&
      isLive(whole.status) &&
      !whole.items.some(({ id }) => id === MISSING_END);
    const turn = isCut ? { ...whole, items: [...whole.items, gapNotice(MISSING_END)] } : whole;
    const origins = [...new Set(own.flatMap((copy) => copy.origins))];
    return { turn, origins, copies: own, missing };
  });
  return { turns, seq: highestSeq([index, ...all]) };
}
