/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** Text in one style. */
export type StyledRun = {
  readonly text: string;
  readonly foreground?: Rgb;
  readonly background?: Rgb;
  /** The sum of 1 for bold, 2 for italic, 4 for underline and 8 for a link. */
  readonly flags?: number;
  /** Where a link leads. Only http, https and mailto are followed. Default: its text. */
  readonly url?: string;
};

/** One line of text that the host has already styled. */
export type StyledLine = readonly StyledRun[];

export function plainText(lines: readonly StyledLine[]): string {
  return lines.map((line) => line.map((run) => run.text).join("")).join("\n");
}
