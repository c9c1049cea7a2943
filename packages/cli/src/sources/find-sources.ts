import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";

export const STDIN = "-";

/** One transcript to read. */
export type Source = {
  /** The file's name without its extension. */
  readonly id: string;
  readonly path: string;
  /** The files of a Claude Code session's subagents, which are read after it. */
  readonly appended: readonly string[];
};

const TRANSCRIPT = /\.(?:jsonl?|ndjson|sse|log|txt)$/i;

/** Links are not followed, so that nothing outside the folder is ever read. */
function filesIn(folder: string, onError: (path: string, error: unknown) => void): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesIn(path, onError);
        return entry.isFile() && TRANSCRIPT.test(entry.name) ? [path] : [];
      });
  } catch (error) {
    onError(folder, error);
    return [];
  }
}

function withSubagents(files: readonly string[]): Omit<Source, "id">[] {
  const sessions = new Map(files.map((path): [string, string[]] => [path, []]));

  for (const path of files) {
    const session = /^(.*)[\\/]subagents[\\/][^\\/]+$/.exec(path)?.[1];
    const appended = session && sessions.get(`${session}.jsonl`);
    if (!appended) continue;

    sessions.delete(path);
    if (path.endsWith(".jsonl")) appended.push(path);
  }
  return [...sessions].map(([path, appended]) => ({ path, appended }));
}

function isFolder(path: string): boolean {
  try {
    return path !== STDIN && statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

export function sourceOf(path: string): Source {
  return { id: path === STDIN ? "stdin" : parse(path).name, path, appended: [] };
}

/** The transcripts in some files and folders, each once. An id that is taken gets `-2`, `-3`. */
export function findSources(
  paths: readonly string[],
  onError: (path: string, error: unknown) => void,
): Source[] {
  const found = paths.flatMap((path) =>
    isFolder(path) ? withSubagents(filesIn(path, onError)) : [sourceOf(path)],
  );
  const unique = new Map(found.map((source) => [resolve(source.path), source]));
  const taken = new Set<string>();

  return [...unique.values()].map((source) => {
    const name = sourceOf(source.path).id;
    let id = name;
    for (let copy = 2; taken.has(id); copy++) id = `${name}-${copy}`;
    taken.add(id);
    return { ...source, id };
  });
}
