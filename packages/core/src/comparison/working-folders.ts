// Two runs of one task seldom work in one folder, and one format writes paths whole where another
// writes them from the working folder. Few transcripts name that folder, so the paths have to.

/** A file name as common as `index.ts` is tried against only this many of its namesakes. */
const MOST_NAMESAKES = 20;

/** A longer name is no real folder, and a pattern made of it may be too large to compile. */
const LONGEST_FOLDER = 4096;

const isAbsolute = (path: string) => /^(?:[a-z]:|~)?\//i.test(path);
const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** What is left of two paths without the end that they share. */
function differingStarts(a: string, b: string): [string, string] {
  const [left, right] = [a.split("/"), b.split("/")];
  while (left.length > 0 && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }
  const folder = (parts: readonly string[]) => parts.map((part) => `${part}/`).join("");
  return [folder(left), folder(right)];
}

/** A working folder is a whole path, and holds most of the whole paths of its run. */
function holdsMost(folder: string, paths: readonly string[]): boolean {
  const whole = paths.filter(isAbsolute);
  const inside = whole.filter((path) => path.startsWith(folder));
  return folder === "" || (isAbsolute(folder) && inside.length * 2 > whole.length);
}

/**
 * The two folders below which most paths of two runs are the same. Each is empty where that run's
 * paths are best compared as they are. Two folders of one project, such as its `src` and its `test`,
 * also share file names, so different folders need two files in common, or a side with no folder.
 */
export function workingFolders(a: readonly string[], b: readonly string[]): [string, string] {
  const byName = new Map<string, string[]>();
  for (const path of new Set(b)) {
    const namesakes = byName.get(nameOf(path)) ?? [];
    if (namesakes.length < MOST_NAMESAKES) byName.set(nameOf(path), [...namesakes, path]);
  }

  const votes = new Map<string, { folders: [string, string]; count: number }>();
  for (const path of new Set(a)) {
    for (const namesake of byName.get(nameOf(path)) ?? []) {
      const folders = differingStarts(path, namesake);
      const key = folders.join("\n");
      // A shared folder above the file counts as a second file would.
      const weight = path.includes("/", folders[0].length) || folders.includes("") ? 2 : 1;
      votes.set(key, { folders, count: (votes.get(key)?.count ?? 0) + weight });
    }
  }

  const best = [...votes.values()]
    .toSorted((first, second) => second.count - first.count)
    .find(
      ({ folders, count }) => count > 1 && holdsMost(folders[0], a) && holdsMost(folders[1], b),
    );
  return best?.folders ?? ["", ""];
}

/** Rewrites a path, or a text that holds paths, as it would be written from the working folder. */
export type FromFolder = (text: string) => string;

export function fromFolder(given: string): FromFolder {
  const folder = given.length > LONGEST_FOLDER ? "" : given;
  const name = folder
    .slice(0, -1)
    .replace(/[$()*+.?[\]^{|}]/g, "\\$&")
    .replaceAll("/", "[\\\\/]");
  const inside = new RegExp(`(?<![\\w./-])${name}[\\\\/]`, "g");
  const itself = new RegExp(`(?<![\\w./-])${name}(?![\\w.-])`, "g");

  return (text) => {
    const below = folder ? text.replace(inside, "") : text;
    return (name ? below.replace(itself, ".") : below)
      .replace(/^cd (["']?)\.?\1 && /, "")
      .replace(/^\.\//, "");
  };
}
