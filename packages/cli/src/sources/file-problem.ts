import { STDIN } from "./find-sources.ts";

const CAUSES = new Map([
  ["ENOENT", "no such file or folder"],
  ["ENOTDIR", "no such file or folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["EISDIR", "it is a folder, not a file"],
  ["ELOOP", "it is a link that leads nowhere"],
  ["ENOSPC", "the disk is full"],
]);

export function nameOf(path: string): string {
  return path === STDIN ? "standard input" : path;
}

/** What went wrong with a file, in one line. */
export function fileProblem(path: string, error: unknown): string {
  if (!(error instanceof Error)) return `${nameOf(path)}: ${String(error)}`;
  const known = "code" in error ? CAUSES.get(String(error.code)) : undefined;
  // It may be one of its subagents' files that cannot be read.
  const inner = "path" in error && /subagents(?:[\\/][^\\/]+)?$/.exec(String(error.path))?.[0];
  const place = inner && !path.endsWith(inner) ? `${nameOf(path)}, ${inner}` : nameOf(path);
  return `${place}: ${known ?? error.message}`;
}
