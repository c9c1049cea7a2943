import { SCHEMES, VARIABLES, type Kind, type Scheme } from "./variables.ts";

/** What the user has changed, by `keyOf`. */
export type Theme = Readonly<Record<string, string>>;

/** A colour is edited for each scheme, and any other variable once. */
export const keyOf = (name: string, scheme?: Scheme) => (scheme ? `${name}, ${scheme}` : name);

const RULES: Record<Kind, { property: string; form: RegExp; wanted: string }> = {
  colour: { property: "color", form: /^(?!light-dark)/i, wanted: "a colour, such as #0f766e" },
  length: {
    property: "padding-top",
    form: /^(?:[\d.]|calc|min|max|clamp)/,
    wanted: "a length, such as 8px or 0.5rem",
  },
  number: { property: "line-height", form: /^[\d.]*[1-9][\d.]*$/, wanted: "a number, such as 1.5" },
  time: { property: "animation-duration", form: /^[\d.]+m?s$/, wanted: "a time, such as 150ms" },
  font: { property: "font-family", form: /./, wanted: "a list of fonts, such as Menlo, monospace" },
};

/** A browser takes these for any property, and they mean something else in a variable. */
const UNCHECKABLE = /^(?:inherit|initial|unset|revert(?:-layer)?)$|var\(|!/i;

/** Why a value cannot be used, if it cannot. */
export function problemWith(kind: Kind, value: string): string | undefined {
  const { property, form, wanted } = RULES[kind];
  if (value === "") return `This is empty. Write ${wanted}.`;

  // A bare 0 is a length in a property, but not in the `calc()` that a variable goes into.
  if ((kind === "length" || kind === "time") && /^-?[\d.]+$/.test(value))
    return `${value} needs a unit, such as ${value}${kind === "time" ? "ms" : "px"}.`;

  // Alone, a value may leave a bracket or a quote open. In a stylesheet, it would swallow the rest.
  const { style } = document.createElement("div");
  style.cssText = `--value: ${value}; top: 0`;
  const isSound = CSS.supports(property, value) && style.top !== "";
  return isSound && form.test(value) && !UNCHECKABLE.test(value)
    ? undefined
    : `This is not ${wanted}.`;
}

/** The value that a variable has under a theme. */
export function valueOf(theme: Theme, name: string, scheme?: Scheme): string {
  const fallback = VARIABLES.find((each) => each.name === name)?.defaults[scheme ?? "light"] ?? "";
  const value = theme[keyOf(name, scheme)] ?? fallback;
  return value.startsWith("--sf-") ? valueOf(theme, value, scheme) : value;
}

/** The entries of something that was saved which the editor would take today. */
export function themeOf(saved: unknown): Theme {
  const values = new Map(Object.entries(saved ?? {}));
  return Object.fromEntries(
    VARIABLES.flatMap(({ name, kind }) =>
      (kind === "colour" ? SCHEMES : [undefined]).flatMap((scheme) => {
        const value: unknown = values.get(keyOf(name, scheme));
        const isSound = typeof value === "string" && !problemWith(kind, value);
        return isSound ? [[keyOf(name, scheme), value]] : [];
      }),
    ),
  );
}

const WHY =
  "  /* Light, then dark. --unset is never set: it stops a bundler from rewriting the pair. */\n";

/** A rule that sets what was changed. A colour always has both its sides, so neither leaks into the other. */
export function cssOf(theme: Theme, selector = ":root"): string {
  const lines = VARIABLES.flatMap(({ name }) => {
    if (name in theme) return `  ${name}: ${theme[name]};\n`;
    if (!SCHEMES.some((scheme) => keyOf(name, scheme) in theme)) return [];

    const pair = SCHEMES.map((scheme) => valueOf(theme, name, scheme));
    return `  ${name}: light-dark(var(--unset, ${pair.join(", ")}));\n`;
  }).join("");
  return `${selector} {\n${lines.includes("light-dark") ? WHY : ""}${lines}}`;
}
