import type { Library } from "../library/library.ts";
import { exportedPage } from "../page/exported-page.ts";
import { fileProblem } from "../sources/file-problem.ts";
import { isFolder, sourceOf } from "../sources/find-sources.ts";
import { readSource } from "../sources/read-source.ts";
import { UsageError } from "../terminal/terminal.ts";
import { isMarkdown, isSameFile, writeOutput } from "./export.ts";
import { openBrowser, serve, type ServeOptions } from "./serve.ts";

type DiffOptions = ServeOptions & { readonly output?: string };

/** The page's address for the two files that a library was opened on. It throws unless both can be read. */
async function addressIn(library: Library): Promise<string> {
  await library.idle();

  const ids: string[] = [];
  for (const { id, source, row } of library.entries.values()) {
    if (!row) throw new Error(fileProblem(source.path, "it cannot be compared"));
    ids.push(encodeURIComponent(id));
  }
  return `#compare=${ids[0]}&with=${ids.at(-1)}`;
}

/** Shows two runs side by side in the browser, or with `output` writes that as one page. */
export async function diff(paths: readonly string[], { output, ...options }: DiffOptions) {
  const [first, second] = paths;
  if (first === undefined || second === undefined)
    throw new UsageError("diff needs two files, such as: stepfold diff a.jsonl b.jsonl.");

  const folder = paths.find(isFolder);
  if (folder) throw new UsageError(`${folder} is a folder. To pick two of its runs, use view.`);
  if (first === second || isSameFile(first, second))
    throw new UsageError(`${first} and ${second} are one file. diff needs two.`);

  if (output === undefined) {
    const served = await serve(paths, options, addressIn);
    openBrowser(served.url);
    return served;
  }

  if (isMarkdown(output)) throw new UsageError("diff writes a page, such as -o diff.html.");

  const [a, b] = [sourceOf(first), sourceOf(second)];
  const runs = [
    { id: a.id, reading: await readSource(a) },
    { id: b.id === a.id ? `${b.id}-2` : b.id, reading: await readSource(b) },
  ];
  return writeOutput(exportedPage(runs, false), output, paths);
}
