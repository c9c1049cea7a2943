const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** The position of the quote that closes the string opened at `start`, or -1. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return -1;
}

/** What `nextBracket` gives when the text stops inside a string. */
export const IN_STRING = -2;

/** The position of the next bracket that is outside any string, or -1. */
export function nextBracket(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // A square bracket differs from its curly twin by this one bit.
    const curly = code | 0x20;
    if (curly === 0x7b || curly === 0x7d) return at;

    if (code === QUOTE) {
      at = endOfString(text, at);
      if (at === -1) return IN_STRING;
    }
  }
  return -1;
}

export function opens(character: string | undefined): boolean {
  return character === "{" || character === "[";
}

/** JSON that was cut off, up to the last object or list that it completed, and closed there. */
export function closeCut(text: string): string {
  let end = 0;
  for (let at = nextBracket(text, 0); at >= 0; at = nextBracket(text, at + 1)) {
    if (!opens(text[at])) end = at + 1;
  }

  const kept = text.slice(0, end);
  const closers: string[] = [];
  for (let at = nextBracket(kept, 0); at >= 0; at = nextBracket(kept, at + 1)) {
    if (opens(kept[at])) closers.push(kept[at] === "{" ? "}" : "]");
    else closers.pop();
  }
  return kept + closers.reverse().join("");
}
