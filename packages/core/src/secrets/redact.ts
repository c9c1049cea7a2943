export type RedactOptions = { patterns?: readonly RegExp[]; mask?: string };
export type Span = { start: number; end: number };

const PATTERNS = [/\bsk-[\w-]{20,}/, /\bgh[pousr]_\w{20,}/, /\bAKIA[A-Z0-9]{16}\b/];

export function findSecrets(text: string, options: RedactOptions = {}): readonly Span[] {
  const found = [...PATTERNS, ...(options.patterns ?? [])].flatMap((pattern) => {
    const every = new RegExp(pattern, pattern.flags.replace(/[dgy]/g, "") + "dg");
    return [...text.matchAll(every)].map((match) => {
      const [start, end] = match.indices?.groups?.secret ?? match.indices?.[0] ?? [0, 0];
      return { start, end };
    });
  });
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else if (span.end > span.start) spans.push(span);
  }
  return spans;
}

export function findTokens(text: string, options?: RedactOptions): readonly Span[] {
  return findSecrets(text, options).filter(({ start, end }) =>
    /^[\w-]+$/.test(text.slice(start, end)),
  );
}

export function redact(text: string, options: RedactOptions = {}): string {
  let result = "";
  let position = 0;
  for (const { start, end } of findSecrets(text, options)) {
    result += text.slice(position, start) + (options.mask ?? "[redacted]");
    position = end;
  }
  return result + text.slice(position);
}
