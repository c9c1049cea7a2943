/*
 * Every pattern in this folder keeps two rules:
 * - It can fail only within REACH characters of its start. That makes a scan linear, and lets a
 *   cut or growing text be masked without its end.
 * - It writes `x{20}x*` for `x{20,}` and bounds a repeated group, since the engine keeps a stack
 *   entry for each counted repeat and throws on a run of megabytes. Where the text has no limit, it
 *   also writes `xx*` for `x+`: V8 counts that too, in a process that has compiled very many patterns.
 */

/** How far past the start of a match a pattern may have to read before it is sure. */
export const REACH = 2048;

/** A stretch of text in UTF-16 units. `end` is exclusive. */
export type Span = { start: number; end: number };

/** A secret, and the whole match around it. */
export type Finding = Span & {
  match: Span;
  /**
   * What gave it away, where that is not the name or command that it belongs to: its own `shape`,
   * a secret's name `nearby`, or being `known` from elsewhere in the session.
   */
  clue?: "shape" | "nearby" | "known";
};

type Part = RegExp | string | readonly RegExp[];

/** Builds a case-insensitive pattern from parts. A list stands for its alternatives. */
export function pattern(template: TemplateStringsArray, ...parts: readonly Part[]): RegExp {
  const sources = parts.map((part) =>
    typeof part === "string"
      ? part
      : [part]
          .flat()
          .map(({ source }) => source)
          .join("|"),
  );

  return new RegExp(String.raw(template, ...sources), "i");
}

/** What a sticky pattern matches at a position. */
export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}
