import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isFolder, sourceOf, sourcesIn, type Place, type Source } from "../sources/find-sources.ts";

function keyOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // Reading it will say what is wrong.
    return resolve(path);
  }
}

/** Finds the transcripts in some places. Each call gives those that no earlier one gave, with ids that are not taken. */
export function createCatalogue(
  places: readonly Place[],
  onError: (path: string, error: unknown) => void,
): () => Source[] {
  const isNamed = ({ path, sessions }: Place) => !sessions && !isFolder(path);
  const named = new Map(places.filter(isNamed).map((place) => [place, sourceOf(place.path)]));
  const keys = new Map([...named.values()].map((source) => [source, keyOf(source.path)]));

  const met = new Set<string>();
  const taken = new Set<string>();
  const copies = new Map<string, number>();

  function freeId(name: string): string {
    let id = name;
    while (taken.has(id)) {
      copies.set(name, (copies.get(name) ?? 1) + 1);
      id = `${name}-${copies.get(name)}`;
    }
    taken.add(id);
    return id;
  }

  return () =>
    places
      .flatMap((place) => named.get(place) ?? sourcesIn(place, onError))
      .flatMap((found) => {
        const key = found.realPath ?? keys.get(found) ?? "";
        if (met.has(key)) return [];

        met.add(key);
        return { ...found, id: freeId(found.id) };
      });
}
