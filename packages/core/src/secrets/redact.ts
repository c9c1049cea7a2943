import { applyMask, merge, scan, type RedactOptions, type Span } from "./scan.ts";

export type { RedactOptions, Span };

/** Masks the keys, tokens and passwords in a text. Best effort: it knows only patterns. */
export function redact(text: string, options?: RedactOptions): string {
  return applyMask(text, scan(text, options), options);
}

/** The spans that `redact` masks, sorted and merged. For a command to approve, use `findTokens`. */
export function findSecrets(text: string, options?: RedactOptions): readonly Span[] {
  return merge(scan(text, options));
}

/** A leading run of characters that mean nothing to a shell, and cover no flag, path or `@host`. */
const INERT = /^\w[\w+/=.:%-]*/;

/** What comes before a value that is joined to its name, and so cannot be a word of its own. */
const JOINED = /[=:]\\*["']?$/;

/** What stands around a string value in JSON. */
const JSON_START = /["']: \\*["']$/;
const JSON_END = /^\\*["'][,}]/;

/** Unlike a command or a path: long, with a digit or capital, and with no slash. */
const LONG_TOKEN = /^(?=.*[\dA-Z])[^/]{16}[^/]*$/;

/**
 * The spans that are safe to mask in a command that awaits approval, sorted and merged. Each is the
 * first word of a secret at most, and holds no shell syntax. Where a secret could as well be a
 * command or a path (`TOKEN= reboot`, the lines of a private key), it stays visible.
 */
export function findTokens(text: string, options?: RedactOptions): readonly Span[] {
  const tokens = scan(text, options).flatMap((secret) => {
    const { start } = secret;
    const token = INERT.exec(text.slice(start, secret.end))?.[0];
    if (!token || token.includes("/..")) return [];

    const end = start + token.length;
    const before = text.slice(Math.max(0, start - 12), start);
    const isValue =
      LONG_TOKEN.test(token) ||
      JOINED.test(before) ||
      (JSON_START.test(before) && JSON_END.test(text.slice(end, end + 12)));

    return isValue ? [{ start, end }] : [];
  });

  return merge(tokens);
}
