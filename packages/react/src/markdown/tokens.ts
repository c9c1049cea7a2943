/* What the parser's extensions share. They look ahead in the source, and then read what they saw. */
import type { Code, Construct, Effects, State, TokenType } from "micromark-util-types";

/** Puts a construct before all others that start with one of these characters. */
export function startingWith(characters: string, construct: Construct) {
  const byCode: Record<number, Construct> = {};
  for (const character of characters) byCode[character.charCodeAt(0)] = construct;
  return byCode;
}

export function matchAt(sticky: RegExp, source: string, offset: number): string {
  sticky.lastIndex = offset;
  return sticky.exec(source)?.[0] ?? "";
}

/** The parser gives line endings the codes below -2. */
export const endsLine = (code: Code) => code === null || code < -2;

/** Reads one character or more, until `stop` or the line's end, as tokens nested in one another. */
export function readUntil(
  effects: Effects,
  types: readonly TokenType[],
  stop: () => boolean,
  next: State,
): State {
  const inside: State = (code) => {
    if (!endsLine(code) && !stop()) {
      effects.consume(code);
      return inside;
    }
    for (const type of types.toReversed()) effects.exit(type);
    return next(code);
  };

  return (code) => {
    for (const type of types) effects.enter(type);
    effects.consume(code);
    return inside;
  };
}
