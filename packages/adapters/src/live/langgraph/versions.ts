import type { TurnVersion } from "@stepfold/core";
import type { Reading } from "./agent-server.ts";
import type { Notes, Version } from "./notes.ts";
import type { Runs } from "./runs.ts";
import { familyOf, type Section } from "./sections.ts";

// Each version of a turn is a branch of the thread's checkpoints. The one on screen is always the
// thread's newest, and the notes say at which checkpoint each of the others was left.

/** One with no head is on screen, or else its message never arrived. */
function versionsOf(notes: Notes, section: Section): Version[] {
  const noted = notes.versions.get(familyOf(section)) ?? [];
  const versions = noted.filter(({ id, head }) => head !== undefined || id === section.id);
  return versions.some(({ id }) => id === section.id)
    ? versions
    : [...versions, { id: section.id }];
}

export function versionOf(notes: Notes, section: Section): TurnVersion | undefined {
  if (!notes.versions.get(familyOf(section))) return undefined;

  const versions = versionsOf(notes, section);
  const index = versions.findIndex(({ id }) => id === section.id);
  return versions.length > 1 ? { index, count: versions.length } : undefined;
}

export function keepsVersions(reading: Reading | undefined): reading is Reading {
  return reading?.metadata !== undefined;
}

/** Notes the way back to the branch on screen. Nothing leaves it unless that has been saved. */
async function leave(runs: Runs, section: Section, added: Version[]): Promise<void> {
  const { notes, reading, hook } = runs.thread;
  const versions = versionsOf(notes, section).map((version) =>
    version.id === section.id ? { ...version, head: reading?.checkpointId } : version,
  );
  notes.versions.set(familyOf(section), [...versions, ...added]);
  await notes.write(async (metadata) => hook.server?.setMetadata(metadata));
}

/** Makes room for a new version of the turn, and gives the checkpoint that it starts from. */
export async function fork(runs: Runs, section: Section, newId: string): Promise<string> {
  const { reading, hook } = runs.thread;
  const head = reading?.checkpointId;
  const from = head && (await hook.server?.checkpointBefore(section.id, head));
  if (!from) throw new Error("The server no longer has the checkpoint before this message.");

  await leave(runs, section, [{ id: newId }]);
  return from;
}

export async function switchVersion(runs: Runs, section: Section, index: number): Promise<void> {
  const { notes, hook, view } = runs.thread;
  const target = versionsOf(notes, section)[index];
  if (target?.id === section.id) return;
  if (target?.head === undefined) throw new Error(`This message has no version ${index + 1}.`);

  await leave(runs, section, []);
  await hook.server?.moveTo(target.head);
  view.outgoing = undefined;
  await runs.sync.refresh("look");
}
