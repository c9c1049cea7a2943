/** A character that cannot be seen, or that looks like a space or a line break and is neither. */
export const INVISIBLE =
  /((?![\t\n ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

/** Those among them that could make a line read differently. Joiners are part of ordinary text. */
export const MISLEADING = /((?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069])/gu;

/** Such as `U+202E`. */
export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function withVisibleControls(line: string): string {
  return line.replace(MISLEADING, (character) => `‹${codePointName(character)}›`);
}
