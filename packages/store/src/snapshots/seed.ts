import type { Turn } from "@stepfold/core";
import { isLive, isRecord, type Fields } from "@stepfold/core/internal";
import { checked } from "../timelines/changes.ts";
import type { Context } from "../state/state.ts";
import { withKey } from "../state/table.ts";
import { mapNoteKinds, rowsOf, type NoteKind } from "../storage/note-kinds.ts";
import { numberOf, parsed } from "../storage/records.ts";
import type { Saving } from "../storage/saving.ts";
import { baseId, copyId, isSameRun, joined, renamed, woven } from "../storage/turn-copies.ts";
import { SNAPSHOT_FORMAT } from "./snapshot.ts";

function faultOf(snapshot: Fields): [code: string, cause: string] | undefined {
  const { format } = snapshot;
  if (typeof format === "number" && format > SNAPSHOT_FORMAT)
    return [
      "snapshot-newer",
      `it has format ${format}, and this version reads up to ${SNAPSHOT_FORMAT}`,
    ];
  if (format !== SNAPSHOT_FORMAT)
    return [
      "snapshot-unreadable",
      'it is not an object with a "format", as store.snapshot() gives',
    ];

  const broken = ["turns", ...mapNoteKinds(({ name }) => name)].find(
    (part) => !Array.isArray(snapshot[part] ?? []),
  );
  return broken ? ["snapshot-unreadable", `its "${broken}" is not a list`] : undefined;
}

/** The parts of a snapshot or of its JSON. What cannot be read is reported, and gives undefined. */
export function readSnapshot(context: Context, sessionId: string, given: unknown) {
  const value = typeof given === "string" ? parsed(given.trim()) : (given ?? null);
  if (value === null) return {};

  const snapshot = isRecord(value) ? value : {};
  const fault = faultOf(snapshot);
  if (!fault) return snapshot;

  const [code, cause] = fault;
  const message = `The snapshot of session "${sessionId}" was not used: ${cause}. So that it is not written over, onSessionChange is not called for the session until a seed succeeds.`;
  // A host may seed while React renders, where its handler must not set state.
  queueMicrotask(() => context.report({ code, message, sessionId }));
  return undefined;
}

/** Adds the snapshot's turns, and gives the id that each of them has in this store. */
function seedTurns(saving: Saving, sessionId: string, snapshot: Fields): Map<string, string> {
  const { context, timelines, revived } = saving;
  const ids = new Map<string, string>();
  if (!Array.isArray(snapshot["turns"])) return ids;

  const memory = timelines.current(sessionId) ?? [];
  const turns = new Map(memory.map((turn) => [turn.id, turn]));
  const unmatched = new Map<string, Set<Turn>>();
  for (const turn of memory)
    unmatched.set(baseId(turn.id), (unmatched.get(baseId(turn.id)) ?? new Set<Turn>()).add(turn));

  const records = snapshot["turns"].flatMap((given) => checked(context, sessionId, given) ?? []);
  const taken = new Set(turns.keys());

  for (const record of records) {
    const namesakes = unmatched.get(baseId(record.id));
    const same = [...(namesakes ?? [])].filter((turn) => isSameRun(revived.asSaved(turn), record));
    const own = same.find(({ id }) => id === record.id) ?? same[0];
    let id = own?.id ?? record.id;

    if (own) namesakes?.delete(own);
    else for (let count = 2; taken.has(id); count++) id = copyId(record.id, count);
    taken.add(id);
    ids.set(record.id, id);
  }

  for (const record of records) {
    const id = ids.get(record.id) ?? record.id;
    const other = renamed(record, id, record.branch && ids.get(record.branch.replaces));
    const own = turns.get(id);
    // A turn that is running here gets the rest from its own stream.
    if (own && isLive(own.status)) continue;

    const saved = own && revived.asSaved(own);
    const whole = saved ? joined(saved, other) : other;
    if (whole !== saved) turns.set(id, revived.revive(whole));
  }

  const order = woven(
    [...ids.values()],
    memory.map(({ id }) => id),
  );
  const all = order.flatMap((id) => turns.get(id) ?? []);
  saving.putHistory(sessionId, all, numberOf(snapshot["seq"]));
  return ids;
}

function seedNotes<Value>(
  { state }: Context,
  sessionId: string,
  kind: NoteKind<Value>,
  rows: readonly (readonly [turnId: string, notes: unknown])[],
): void {
  const table = kind.get(state.getState());
  const sheet = new Map(table.get(sessionId));
  let hasChanged = false;

  for (const [turnId, notes] of rows) {
    const entries = new Map(sheet.get(turnId));

    for (const [id, saved] of rowsOf(notes)) {
      const [own, other] = [entries.get(id), kind.check(saved)];
      const note = own === undefined ? other : other === undefined ? own : kind.join?.(own, other);
      if (note === undefined || note === own) continue;

      sheet.set(turnId, entries.set(id, note));
      hasChanged = true;
    }
  }
  if (hasChanged) state.setState(kind.set(withKey(table, sessionId, sheet)));
}

/** Adds a snapshot to a session. Where both have a note on one item, the session's own stays. */
export function seedSession(saving: Saving, sessionId: string, snapshot: Fields): void {
  saving.context.secrets.fingerprints(sessionId, snapshot["fingerprints"]);
  saving.adopt(sessionId, () => {
    const ids = seedTurns(saving, sessionId, snapshot);

    mapNoteKinds((kind) => {
      const rows = rowsOf(snapshot[kind.name]).map(
        ([turnId, notes]) => [ids.get(turnId) ?? turnId, notes] as const,
      );
      seedNotes(saving.context, sessionId, kind, rows);
    });
  });
}
