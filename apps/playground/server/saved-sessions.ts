import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createActivityStore } from "stepfold/store";
import { z } from "zod";

export const sessionId = z.string().regex(/^[\w-]{1,100}$/);

/** A user's message and its answers. */
const turn = z.tuple([z.looseObject({ id: z.string() })], z.unknown());

/** What one tab has changed. It says nothing of the rest, which another tab may have changed. */
export const sessionChange = z.object({
  id: sessionId,
  createdAt: z.number().optional(),
  name: z.string().optional(),
  turns: z.array(turn).default([]),
  /** The ids of the messages that began turns which the tab no longer shows. */
  removed: z.array(z.string()).default([]),
  /** Stepfold's names, open choices, decisions and timings. */
  snapshot: z.unknown().optional(),
});

const session = sessionChange.omit({ removed: true }).extend({ createdAt: z.number() });

type Session = z.infer<typeof session>;

function mergedSnapshot(id: string, came: unknown, had: unknown): unknown {
  if (!came || !had) return came ?? had;
  const store = createActivityStore();
  if (!store.seed(id, came)) throw new Error("The session's snapshot cannot be read.");
  store.seed(id, had);
  return store.snapshot(id);
}

/** Keeps each session in a file. Every step is synchronous, so two saves never overlap. */
export function openSessions(folder: string) {
  mkdirSync(folder, { recursive: true });
  const fileOf = (id: string) => join(folder, `${id}.json`);
  const ids = () => readdirSync(folder).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  const read = (id: string) => session.parse(JSON.parse(readFileSync(fileOf(id), "utf8")));

  return {
    /** Newest first. */
    list(): Session[] {
      const readable = ids().flatMap((id) => {
        try {
          return read(id);
        } catch (error) {
          console.warn(`${fileOf(id)} cannot be read, and is left as it is.`, error);
          return [];
        }
      });
      return readable
        .filter(({ turns }) => turns.length > 0)
        .toSorted((a, b) => b.createdAt - a.createdAt);
    },

    save({ id, createdAt, name, turns, removed, snapshot }: z.infer<typeof sessionChange>): void {
      const old = ids().includes(id) ? read(id) : undefined;
      const byId = new Map([...(old?.turns ?? []), ...turns].map((each) => [each[0].id, each]));
      for (const gone of removed) byId.delete(gone);

      const saved: Session = {
        id,
        createdAt: old?.createdAt ?? createdAt ?? Date.now(),
        name: name ?? old?.name,
        turns: [...byId.values()],
        snapshot: mergedSnapshot(id, snapshot, old?.snapshot),
      };
      writeFileSync(`${fileOf(id)}.new`, JSON.stringify(saved));
      renameSync(`${fileOf(id)}.new`, fileOf(id));
    },

    remove: (id: string) => rmSync(fileOf(id), { force: true }),
  };
}
