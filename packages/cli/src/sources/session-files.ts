import { constants, lstatSync, readdirSync, realpathSync, statSync, type Stats } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import type { Source } from "./find-sources.ts";

/** One file of a session, as it was when it was looked at. No part of its path is a link. */
export type SessionFile = { readonly path: string; readonly stats: Stats };

export type SessionFiles = {
  readonly main: SessionFile;
  readonly subagents: readonly SessionFile[];
  readonly size: number;
  readonly modifiedAt: number;
  /** Another whenever one of the files has changed, come or gone. */
  readonly stamp: string;
};

const CHUNK = 1 << 18;

const isFolder = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory();

/** Claude Code saves the subagents of `a.jsonl` in `a/subagents`. */
function subagentsOf(main: string): SessionFile[] {
  const home = main.replace(/\.jsonl$/, "");
  const folder = join(home, "subagents");
  if (!isFolder(home) || !isFolder(folder)) return [];

  return readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl") && !name.startsWith("."))
    .toSorted()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? { path, stats } : [];
    });
}

/** The files that make up a session. It throws where the main one is missing. */
export function filesOf(source: Source): SessionFiles {
  const path = source.realPath ?? realpathSync.native(source.path);
  // The subagents first, so that a running session has the call that started each of them.
  const subagents = subagentsOf(path);
  const main = { path, stats: statSync(path) };
  const all = [main, ...subagents].map(({ stats }) => stats);

  return {
    main,
    subagents,
    size: all.reduce((sum, { size }) => sum + size, 0),
    modifiedAt: all.reduce((latest, { mtimeMs }) => Math.max(latest, mtimeMs), 0),
    stamp: all.map(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs]).join(),
  };
}

/** A file is read long after it was found, and a link may have taken its place by then, or its folder's. */
export async function* bytesOf({ path, stats }: SessionFile): AsyncGenerator<Buffer> {
  if (realpathSync.native(path) !== path)
    throw new Error("it is now a link, which is not followed");

  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    for (let offset = 0; offset < stats.size;) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK, stats.size - offset));
      const { bytesRead } = await file.read(buffer, 0, buffer.length, offset);
      if (bytesRead === 0) return;

      offset += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

async function startOf(file: SessionFile): Promise<string> {
  for await (const bytes of bytesOf(file))
    return /"timestamp": ?"([^"]+)"/.exec(bytes.toString("latin1"))?.[1] ?? "";
  return "";
}

/** A subagent is nested only if the call that started it was read before, and that may be another subagent's. */
export async function inReadingOrder({ main, subagents }: SessionFiles): Promise<SessionFile[]> {
  const dated = [];
  for (const file of subagents) dated.push({ file, start: await startOf(file) });
  return [
    main,
    ...dated.toSorted((a, b) => a.start.localeCompare(b.start)).map(({ file }) => file),
  ];
}
