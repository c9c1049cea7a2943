import { fileURLToPath } from "node:url";
import { build } from "vite";
import { hostBuild } from "../../../scripts/host-build.mjs";

const from = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Builds the page in memory, with the public entries resolved to their source. */
export async function buildPage(): Promise<ReadonlyMap<string, string | Uint8Array>> {
  const result = await build({
    root: from("../page"),
    ...hostBuild(),
    envDir: false,
    build: { write: false, reportCompressedSize: false },
  });

  const files = [result].flat().flatMap((each) => ("output" in each ? each.output : []));
  return new Map(
    files.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]),
  );
}
