import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, parse } from "node:path";

export const STDIN = "-";

/** One transcript to read. */
export type Source = {
  /** The file's name without its extension. */
  readonly id: string;
  readonly path: string;
  /** Only of a file that was found in a folder: where it must still be when it is read. */
  readonly realPath?: string;
};

/** A file to read, or a folder to search. */
export type Place = {
  readonly path: string;
  /** In an agent's own folder, the paths of its sessions, from there on and with `/`. */
  readonly sessions?: RegExp;
  /** How many folders down they lie at most. */
  readonly depth?: number;
};

type OnError = (path: string, error: unknown) => void;

const TRANSCRIPT = /\.(?:jsonl?|ndjson|sse|log|txt)$/i;

const { compare } = new Intl.Collator("en", { numeric: true });

/** Links are not followed, so that nothing outside the folder is ever read. */
function filesIn(root: string, inner: string, depth: number, onError: OnError): string[] {
  try {
    return readdirSync(join(root, inner), { withFileTypes: true })
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .toSorted((a, b) => compare(a.name, b.name))
      .flatMap((entry) => {
        const path = inner + entry.name;
        if (entry.isFile()) return path;
        return entry.isDirectory() && depth > 0
          ? filesIn(root, `${path}/`, depth - 1, onError)
          : [];
      });
  } catch (error) {
    onError(join(root, inner), error);
    return [];
  }
}

export function isFolder(path: string): boolean {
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

/** The files in a folder that may be transcripts. A subagent's is left to its session, where that is there. */
export function sourcesIn(place: Place, onError: OnError): Source[] {
  const { path: root, sessions = TRANSCRIPT, depth = Infinity } = place;
  if (!isFolder(root)) return [];

  const realRoot = realpathSync.native(root);
  const files = new Set(filesIn(root, "", depth, onError).filter((path) => sessions.test(path)));

  return [...files].flatMap((path) => {
    const session = /^(.*)\/subagents\/[^/]+$/.exec(path)?.[1];
    if (session && files.has(`${session}.jsonl`)) return [];
    return { ...sourceOf(join(root, path)), realPath: join(realRoot, path) };
  });
}
