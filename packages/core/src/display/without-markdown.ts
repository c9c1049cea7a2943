/** Marks at the start of a line: of a quotation, a heading, a list or a task. */
const LINE_MARKS = /^(?:\s*>)*\s*(#{1,6}\s+|(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?)?/;

/** A line that is only a fence, a rule, or the line under a table's heads. */
const ONLY_MARKS = /^\s*(?:(?:```|~~~).*|[-=*_|:\s]{3,})$/;

const CODE = /(`+)([^`]+)\1/g;
const LINK = /!?\[([^\]]*)\]\([^)]*\)|<(https?:[^\s>]+)>/g;
const EMPHASIS =
  /(\*\*|~~)(?=\S)(.*?\S)\1|(?<![\w*\\])(__?|\*)(?=[^\s_*])(.*?[^\s\\])\3(?![\w*]|\.\w)/g;

function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, (_all, _mark, strong = "", _other, plain = "") =>
    withoutEmphasis(strong + plain),
  );
}

function wordsOf(line: string): string {
  // What is in a code span is literal, so it is set aside while the marks around it are taken off.
  const spans: string[] = [];
  const marked = line.replace(
    CODE,
    (_all, _ticks, code: string) => `\uE000${spans.push(code)}\uE000`,
  );

  return withoutEmphasis(marked.replace(LINK, "$1$2"))
    .replace(/^\s*\||\|\s*$/g, "")
    .replace(/\\([\\`*_[\]#])/g, "$1")
    .replace(/\uE000(\d+)\uE000/g, (_all, place) => spans[Number(place) - 1] ?? "")
    .trim();
}

/** The words of a short Markdown text, on one line, for quoting where nothing renders it. */
export function withoutMarkdown(text: string): string {
  let inCode = false;

  const lines = text.split(/\r?\n/).flatMap((line) => {
    if (/^\s*(?:```|~~~)[^`]*$/.test(line)) inCode = !inCode;
    else if (inCode) return line.trim() ? { words: line.trim(), isBlock: false } : [];

    const [marks = "", block] = LINE_MARKS.exec(line) ?? [];
    const words =
      ONLY_MARKS.test(line) && !/`.*[^`].*`/.test(line) ? "" : wordsOf(line.slice(marks.length));
    return words ? { words, isBlock: block !== undefined } : [];
  });

  // A heading or an item ends with its line, and would otherwise run into the next.
  return lines
    .map(({ words, isBlock }, at) =>
      isBlock && at < lines.length - 1 && !/\p{P}$/u.test(words) ? `${words}.` : words,
    )
    .join(" ");
}
