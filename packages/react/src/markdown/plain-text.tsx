/** Wrapping a word of 1,000 characters by the usual rules can take the browser seconds. */
export function hasEndlessWord(text: string): boolean {
  // Such a word fills one of these stretches, and ordinary text is ruled out at the start of each.
  for (let at = 0; at < text.length - 499; at += 500)
    if (/^[!-~]{500}/.test(text.slice(at, at + 500))) return /(?:^|\s)[!-~]{1000}/.test(text);
  return false;
}

export function PlainText({ text }: { text: string }) {
  return (
    <p className="sf-literal" dir="auto" data-endless={hasEndlessWord(text) ? "" : undefined}>
      {text}
    </p>
  );
}
