import { asFields, outputText, resultData, textAt } from "@stepfold/core/internal";

export type Page = { readonly url: string; readonly title?: string; readonly snippet?: string };
export type Match = { readonly path: string; readonly number?: number; readonly text: string };

/** A larger result is left to the plain view. */
const MAX_LENGTH = 300_000;
const MAX_RESULTS = 5000;

/** As grep prints it: `path:12:text`. */
const MATCH = /^((?:[A-Za-z]:)?[^:\s][^:]{0,400}):(\d{1,9}):(.*)$/s;

function listOf(output: unknown): readonly unknown[] {
  const value = (outputText(output)?.length ?? 0) > MAX_LENGTH ? undefined : resultData(output);
  const { results, sources, matches } = asFields(value);
  const list: unknown = [value, results, sources, matches].find(Array.isArray);
  return Array.isArray(list) && list.length <= MAX_RESULTS ? list : [];
}

/** Undefined unless every member can be read, so that no result goes missing. */
function readAll<From, To>(list: readonly From[], read: (each: From) => To | undefined) {
  const results = list.flatMap((each) => read(each) ?? []);
  return results.length > 0 && results.length === list.length ? results : undefined;
}

export function pagesOf(output: unknown): Page[] | undefined {
  return readAll(listOf(output), (result) => {
    const url = textAt(result, "url", "link", "href");
    const title = textAt(result, "title", "name");
    const snippet = textAt(
      result,
      "snippet",
      "description",
      "summary",
      "excerpt",
      "content",
      "text",
    );
    return url ? { url, title, snippet } : undefined;
  });
}

export function matchesOf(output: unknown): Match[] | undefined {
  const listed = readAll(listOf(output), (result) => {
    const path = textAt(result, "path", "file", "file_path", "filename");
    const text = textAt(result, "text", "content", "match", "preview");
    const { line, line_number, lineNumber } = asFields(result);
    const number = [line, line_number, lineNumber].find((each) => typeof each === "number");
    return path && text !== undefined ? { path, number, text } : undefined;
  });

  const text = outputText(output) ?? "";
  if (listed || text.length > MAX_LENGTH) return listed;

  const lines = text.split(/\r?\n/, MAX_RESULTS + 1);
  if (lines.length > MAX_RESULTS) return undefined;

  return readAll(lines.filter(Boolean), (line) => {
    const [, path, number, rest = ""] = MATCH.exec(line) ?? [];
    // A time of day has the same shape, but is no path.
    return path && /[./\\]/.test(path) ? { path, number: Number(number), text: rest } : undefined;
  });
}
