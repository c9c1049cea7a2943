import { readdirSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";

export const STDIN = "-";

/** One transcript to read. */
export type Source = {
  /** The file's name without its extension. */
  readonly id: string;
  readonly path: string;
  /** Of a file that was found in a folder: where it must still be when it is read. */
  readonly realPath?: string;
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

/** A subagent's file is read with its session, where that is there. */
function withoutSubagents(files: readonly string[]): Source[] {
  const all = new Set(files);
  const sessionOf = (path: string) => path.replace(/[\\/]subagents[\\/][^\\/]+$/, ".jsonl");
  return files
    .filter((path) => sessionOf(path) === path || !all.has(sessionOf(path)))
    .map(sourceOf);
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
  return { id: path === STDIN ? "stdin" : parse(path).name, path };
}

/** The transcripts in some files and folders, each once. An id that is taken gets `-2`, `-3`. */
export function findSources(
  paths: readonly string[],
  onError: (path: string, error: unknown) => void,
): Source[] {
  const found = paths.flatMap((path) =>
    isFolder(path) ? withoutSubagents(filesIn(path, onError)) : [sourceOf(path)],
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
