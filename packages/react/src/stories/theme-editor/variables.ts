export const SCHEMES = ["light", "dark"] as const;
export type Scheme = (typeof SCHEMES)[number];

export type Kind = "colour" | "length" | "number" | "time" | "font";

/** A default is a value, or the name of the variable that it follows. */
export type Variable = { name: string; kind: Kind; defaults: Record<Scheme, string> };

/** Presets and media only change the defaults that these files set. */
const SHEETS = import.meta.glob<string>(
  ["../../**/*.css", "!../../stories/**", "!../../theme/{presets,print,touch}.css"],
  { query: "?raw", import: "default", eager: true },
);

const READ = /var\(\s*(--sf-[a-z][\w-]*),\s*([^;]*?)\s*\);/g;
const PAIR = /^light-dark\(var\(--sf-_pair, (\S+), (\S+)\)\)$/;

function kindOf(value: string): Kind {
  if (/^[\d.]+$/.test(value)) return "number";
  if (/^[\d.]+m?s$/.test(value)) return "time";
  if (/^[\d.]/.test(value)) return "length";
  return value.includes(",") ? "font" : "colour";
}

function variableOf(name: string, fallback: string): Variable {
  const value = fallback
    .replace(/\s+/g, " ")
    .replace("var(--sf-_page)", "transparent")
    .replace(/^var\(--sf-_(.+)\)$/, "--sf-$1");
  const [, light = value, dark = value] = PAIR.exec(value) ?? [];
  return { name, kind: kindOf(light), defaults: { light, dark } };
}

/** Every public variable, read from the kit's stylesheets, with those of the theme first. */
export const VARIABLES: readonly Variable[] = Object.entries(SHEETS)
  .toSorted(([a], [b]) => Number(b.includes("theme/")) - Number(a.includes("theme/")))
  .flatMap(([, css]) => [...css.matchAll(READ)])
  .map(([, name = "", fallback = ""]) => variableOf(name, fallback))
  .filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
