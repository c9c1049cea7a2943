import { setTimeout as sleep } from "node:timers/promises";
import type { Library } from "../library/library.ts";

/** A first screen is worth waiting for, so that it does not grow before the user's eyes. */
const FIRST_WAIT_MS = 150;

/** The rows that have changed since a version, or all of them for a page that has none of this server's. */
export async function listing(library: Library, since: number) {
  const isWhole = since < library.firstVersion || since > library.version();
  await library.refresh();
  if (isWhole) await Promise.race([library.firstScreen(), sleep(FIRST_WAIT_MS)]);

  const all = library.newestFirst;
  const changed = all.filter(({ version }) => isWhole || version > since);

  return {
    isWhole,
    version: library.version(),
    sessions: changed.flatMap(({ row }) => row ?? []),
    gone: isWhole ? [] : changed.flatMap(({ id, row }) => (row ? [] : id)),
    read: all.filter(({ summarised }) => summarised !== undefined).length,
    total: all.length,
    isNewestRead: all[0]?.summarised !== undefined,
    isLive: library.isLive(),
  };
}
