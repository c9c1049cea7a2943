const MAX_CODE_POINTS = 80;

const QUOTES = ['""', "''", "“”", "‘’", "„“", "«»", "»«", "「」", "『』"];

/** What a name must not hold. The rules look at marks, never at the words of any language. */
const FAULTS: readonly RegExp[] = [
  // More than one plain line.
  /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u,
  // Markdown or HTML.
  /`|\*\*|~~|(?:^|\s)([*_])\S.*\1(?:\s|$)|^(?:#{1,6}|[-*+]|\d+[.)])\s|^>|\]\(|<\/?[a-z][^>]*>/i,
  // A command or data.
  /^[$%] |&&|\s\|\|?\s|\$\(|\s>>?\s?\/|^[[{].*[\]}]$|^(?:\.{0,2}\/|~\/)\S+(?:\s|$)/,
  /^[a-z][\w.-]*(?: \S+)* --?[a-z]|^(?:git|npm|npx|pnpm|yarn|pip|sudo|rm|ls|cd|curl|grep|docker|kubectl|cargo) /,
  // An explanation: a lead-in, or a second sentence.
  /: |：|(?:[!?]|\p{L}{4}\.) +\p{L}|[。！？]./u,
];

function unquoted(text: string): string {
  const pair = QUOTES.find(
    ([open = "", close = ""]) => text.startsWith(open) && text.endsWith(close),
  );
  const inner = text.slice(1, -1);
  return pair && !inner.includes(pair.charAt(0)) ? inner.trim() : text;
}

function withoutFullStop(text: string): string {
  return text.replace(/(?<!\.)[.。．।۔]$/, "").trim();
}

/** The name, tidied, if it is one line of plain words; otherwise undefined. */
export function validName(reply: unknown): string | undefined {
  if (typeof reply !== "string" || reply.length > MAX_CODE_POINTS * 8) return undefined;

  const name = withoutFullStop(unquoted(withoutFullStop(reply.trim())));
  const fits = Array.from(name).length <= MAX_CODE_POINTS && /[\p{L}\p{N}]/u.test(name);
  return fits && !FAULTS.some((fault) => fault.test(name)) ? name : undefined;
}
