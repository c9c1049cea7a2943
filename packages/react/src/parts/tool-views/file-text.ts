/** Beyond this a file is shown with whatever numbers the tool put on its lines. */
const MAX_LENGTH = 500_000;

/** As `cat -n` and coding agents number lines. */
const NUMBER = /^ {0,8}(\d{1,9})(?:→|\t)/;

/** A file's own text, without the numbers and the closing notes that a tool added to it. */
export function fileText(output: string, path: string): { text: string; firstLine: number } {
  const asItIs = { text: output, firstLine: 1 };
  const first = NUMBER.exec(output);
  // In a table, numbers before tabs may be the file's own first column.
  const isTable = /^\d+\t/.test(first?.[0] ?? "") && /\.(?:tsv|tab|txt|dat)$/i.test(path.slice(-4));
  if (!first || isTable || output.length > MAX_LENGTH) return asItIs;

  const notes = output.indexOf("\n<system-reminder>");
  const lines = (notes < 0 ? output : output.slice(0, notes)).replace(/\n{1,3}$/, "").split("\n");
  const firstLine = Number(first[1]);
  if (lines.some((line, at) => Number(NUMBER.exec(line)?.[1]) !== firstLine + at)) return asItIs;

  return { text: lines.map((line) => line.replace(NUMBER, "")).join("\n"), firstLine };
}

/** The highlighter knows most languages by their files' extensions. */
export function languageOfPath(path: string): string | undefined {
  return /(?:\.|(?:^|\/)(?=dockerfile$))(\w{1,10})$/i.exec(path.slice(-40))?.[1]?.toLowerCase();
}
