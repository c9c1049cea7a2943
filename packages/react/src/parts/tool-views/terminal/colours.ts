import type Anser from "anser";
import type { CSSProperties } from "react";

// A program picks colours for a background that it cannot see. Each is drawn as the theme's nearest,
// all of which can be read in light and dark.

const RED = "var(--sf-_code-deleted)";
const GREEN = "var(--sf-_code-string)";
const BLUE = "var(--sf-_code-name)";
const GREY = "var(--sf-_muted)";

/** One for each sixth of the colour wheel. */
const HUES = [
  RED,
  "var(--sf-_code-number)",
  GREEN,
  `color-mix(in srgb, ${GREEN}, ${BLUE})`,
  BLUE,
  "var(--sf-_code-keyword)",
];

/** Undefined for black and white, which are the text's own colour. */
function nearest(rgb: string): string | undefined {
  const [red = 0, green = 0, blue = 0] = rgb.split(",").map(Number);
  const most = Math.max(red, green, blue);
  if (most - Math.min(red, green, blue) < 40) return most > 60 && most < 180 ? GREY : undefined;

  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return HUES.at(Math.round((angle * 3) / Math.PI));
}

export function styleOf({ fg, bg, decorations }: Anser.AnserJsonEntry): CSSProperties | undefined {
  if (!fg && !bg && decorations.length === 0) return undefined;

  const has = (decoration: Anser.DecorationName) => decorations.includes(decoration);
  const ink = (fg && nearest(fg)) || (has("dim") ? GREY : undefined);
  const background = bg && bg !== "0, 0, 0" ? (nearest(bg) ?? GREY) : undefined;

  return {
    color: background ? "var(--sf-_raised)" : ink,
    background,
    fontWeight: has("bold") ? 600 : undefined,
    fontStyle: has("italic") ? "italic" : undefined,
    textDecoration: has("strikethrough")
      ? "line-through"
      : has("underline")
        ? "underline"
        : undefined,
  };
}
