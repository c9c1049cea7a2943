import type { Item } from "@stepfold/core";
import { knownTurnFields } from "@stepfold/core/internal";
import type { SessionSnapshot } from "../options/options.ts";
import { mapNoteKinds } from "../storage/note-kinds.ts";
import type { Saving } from "../storage/saving.ts";

export const SNAPSHOT_FORMAT = 1;

/** What a snapshot is made from. While these are the same, so is the snapshot. */
export function sourcesOf({ context, timelines }: Saving, sessionId: string): unknown[] {
  const turns = timelines.current(sessionId);
  const state = context.state.getState();
  return [turns, ...mapNoteKinds((kind): unknown => kind.get(state).get(sessionId))];
}

export function snapshotOf(saving: Saving, sessionId: string): SessionSnapshot {
  const { context, timelines, revived } = saving;
  const redact = saving.maskingOf(sessionId);
  const stored = (item: Item) => saving.stored(item, redact);

  const turns = timelines
    .current(sessionId)
    ?.map(revived.asSaved)
    .map((turn) => ({ ...knownTurnFields(turn), items: turn.items.map(stored) }));

  const notes = mapNoteKinds((kind) => {
    const sheet = kind.get(context.state.getState()).get(sessionId) ?? [];
    const rows = [...sheet].map(([turnId, entries]) => [
      turnId,
      [...entries].map(([id, note]) => [
        id,
        kind.store ? kind.store(note, { ...context.options, redact }) : note,
      ]),
    ]);
    return [kind.name, rows] as const;
  });

  const parts = {
    turns,
    seq: timelines.seq(sessionId),
    fingerprints: context.secrets.fingerprints(sessionId),
    ...Object.fromEntries(notes),
  };
  // The copy holds no `undefined`, which some frameworks refuse, and nothing that the store uses.
  return JSON.parse(JSON.stringify({ format: SNAPSHOT_FORMAT, ...parts }));
}
