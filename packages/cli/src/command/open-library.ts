import { createLibrary, type Entry, type Library } from "../library/library.ts";
import type { Look } from "../library/thread.ts";
import { fileProblem, nameOf } from "../sources/file-problem.ts";
import { isFolder, type Place } from "../sources/find-sources.ts";
import { warnOfFaults } from "../sources/read-source.ts";
import { createProgress, warn } from "../terminal/terminal.ts";

const PROGRESS_MS = 100;

/** Shows how far the newest file has been read, if it is large. Returns how to stop. */
function showProgress({ newestFirst: [entry] }: Library): () => void {
  if (!entry) return () => {};

  const { size } = entry.status;
  const progress = createProgress(nameOf(entry.source.path), size);
  const timer = setInterval(() => progress.show(size * entry.thread.progress()), PROGRESS_MS);
  return () => {
    clearInterval(timer);
    progress.clear();
  };
}

/**
 * Resolves once there is a session to show, while the rest are still being read. One bad file costs
 * only itself. With no good one it rejects, unless one is `awaited`.
 */
export async function openLibrary(
  places: readonly Place[],
  { follows, isAwaited }: { readonly follows: boolean; readonly isAwaited: boolean },
): Promise<Library> {
  const isOwn = places.some(({ sessions }) => sessions);
  const problems = new Set<string>();
  const foreign: string[] = [];
  let isOpen = false;
  let onListed = () => {};
  const listed = new Promise<void>((resolve) => (onListed = resolve));

  function report(problem: string): void {
    if (isOpen && !problems.has(problem)) warn(problem);
    problems.add(problem);
  }

  function onFirstLook({ source, row }: Entry, { problem, isForeign, reading, state }: Look): void {
    const isNamed = !source.realPath;
    if (isNamed && state !== "following") warnOfFaults(source.path, reading);
    if (problem && (isNamed || !isForeign)) report(problem);
    else if (problem && !isOwn) foreign.push(problem);
    if (row) onListed();
  }

  function warnOfForeign(): void {
    const others =
      foreign.length > 1 ? ` (and ${foreign.length - 1} more that are not listed)` : "";
    if (foreign[0]) warn(foreign[0] + others);
  }

  const library = createLibrary(places, {
    follows,
    onFirstLook,
    onError: (path, error) => report(fileProblem(path, error)),
  });
  await library.refresh();
  await Promise.race([listed, library.idle()]).finally(showProgress(library));

  const paths = places.map(({ path }) => path);
  const isEmpty = !library.newestFirst.some(({ row }) => row);
  if (isEmpty && !(isAwaited && paths.some(isFolder))) {
    const causes = [...problems];
    const fatal = (isOwn ? undefined : causes.pop()) ?? noneFound(places);
    causes.forEach(warn);
    warnOfForeign();
    throw new Error(fatal);
  }

  isOpen = true;
  problems.forEach((problem) => warn(problem));
  void library.idle().then(warnOfForeign);
  return library;
}

export function noneFound(places: readonly Place[]): string {
  const paths = places.map(({ path }) => path).join(", ");
  return places.some(({ sessions }) => sessions)
    ? `No sessions of Claude Code, Codex or Gemini CLI were found in ${paths}. Name a file or a folder, or - for standard input.`
    : `${paths}: no transcripts were found`;
}
