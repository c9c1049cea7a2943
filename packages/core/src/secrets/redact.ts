import type { Span } from "./pattern.ts";
import { applyMask, forText, merge, scan, type RedactOptions } from "./scan.ts";
import { isSecretValue, randomRuns } from "./secret-value.ts";

export type { RedactOptions, Span };

/** Masks the keys, tokens and passwords in a text. Best effort: it knows only patterns. */
export function redact(text: string, options?: RedactOptions): string {
  const secrets = (options?.isRequest ? findTokens : scan)(text, options);
  return secrets.length > 0 ? applyMask(text, secrets, forText(text, options)) : text;
}

/** The spans that `redact` masks, sorted and merged. For a command to approve, use `findTokens`. */
export function findSecrets(text: string, options?: RedactOptions): readonly Span[] {
  return merge(scan(text, options));
}

/** A leading run of characters that mean nothing to a shell, and cover no flag, path or `@host`. */
const INERT = /^\w[\w+/=.:%-]*/;

/** What comes before a value that is joined to its name, and so cannot be a word of its own. */
const JOINED = /[=:]\\*["']?$| = ["']$/;

/** What stands around a string value in JSON. */
const JSON_START = /["']: \\*["']$/;
const JSON_END = /^\\*["'][,}]/;

/** Unlike a command or a path: long, with a digit or capital, and with no slash. */
const LONG_TOKEN = /^(?=.*[\dA-Z])[^/]{16}[^/]*$/;

/** Like a host, a file or a resource, which is what an approval is about. */
const TARGET = /^[a-z\d]+(?:[_.-][a-z\d]+)+$|\//;

/** What comes before the name of a command. */
const COMMAND_START = /(?:[\n;|&(`]|sudo|exec|xargs) *$/;

/**
 * The spans that are safe to mask in a command that awaits approval, sorted and merged. Each is the
 * first word of a secret or a long random part of it, and holds no shell syntax. Where a secret could
 * as well be a command or a path (`TOKEN= reboot`, the lines of a private key), it stays visible.
 */
export function findTokens(text: string, options?: RedactOptions): readonly Span[] {
  const tokens = scan(text, options).flatMap(({ start, end, clue }) => {
    const secret = text.slice(start, end);
    const token = INERT.exec(secret)?.[0] ?? "";
    if (token.includes("/..")) return [];

    const before = text.slice(Math.max(0, start - 12), start);
    const after = text.slice(start + token.length, start + token.length + 12);
    const isLikeValue = randomRuns(token).length > 0 && !token.includes("/");
    // A tool's output can call any word a password, and must not be able to hide a target that way.
    const isValue =
      clue === "known"
        ? isLikeValue || !(TARGET.test(token) || COMMAND_START.test(`\n${before}`))
        : LONG_TOKEN.test(token) ||
          JOINED.test(before) ||
          (JSON_START.test(before) && JSON_END.test(after));

    const later = secret.includes("\n")
      ? []
      : [...secret.matchAll(/(?<![\w/.@-])\w{16}\w*(?![/.])/g)];
    return [
      ...(token && isValue ? [{ start, end: start + token.length }] : []),
      ...later
        .filter(([word]) => randomRuns(word).length > 0)
        .map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length })),
    ];
  });

  return merge(tokens);
}

/** An argument that is one word can hide no command. */
export function isOneWord(text: string): boolean {
  return /^(?!$)[\w+/=.~@!#%^*-]*$/.test(text);
}

/** Whether an argument that awaits approval is masked whole. */
export function isBareSecret(name: string, text: string): boolean {
  return isOneWord(text) && isSecretValue(name, text);
}
