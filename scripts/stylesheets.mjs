// The two stylesheets that are published. A host imports one of them.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "postcss";

const SOURCE = fileURLToPath(new URL("../packages/react/src/styles.css", import.meta.url));

/** The properties that Tailwind's preflight sets, with their longhands and logical forms. */
const RESET =
  /^(?:background|border|box-sizing|color$|cursor|display|font|letter-spacing|line-height|list-style|margin|padding|resize|text-(?:decoration|indent|transform)|vertical-align|(?:max-)?(?:block-size|inline-size|height|width))/;

/** True of every element, and as specific as three tag names: above a reset, and below one class. */
const ABOVE_TAGS = ":not(sf sf sf)";

/** A stylesheet with its imports written out, each in the layer that it was imported into. */
function inlined(file) {
  return readFileSync(file, "utf8").replace(
    /^@import "(.+)"(?: layer\((\w+)\))?;$/gm,
    (_, path, layer) => {
      const css = inlined(join(dirname(file), path));
      return layer ? `@layer ${layer} {\n${css}}` : css;
    },
  );
}

/** `stepfold/styles.css`: every rule, in the layer `stepfold`. */
export function kitStyles() {
  return inlined(SOURCE)
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\n\s*/g, "\n")
    .trimStart();
}

function aboveTags(selector, isNested) {
  const [element, pseudo] = selector.split("::");
  const subject = element.endsWith(" ") ? `${element}*` : element;
  const whole = isNested && !subject.includes("&") ? `& ${subject}` : subject;
  return `:where(${whole})${ABOVE_TAGS}${pseudo ? `::${pseudo}` : ""}`;
}

/** For each rule, one in no layer that hands the properties that it sets back to the layers. */
function shieldOf(node, isNested) {
  if (node.type === "decl") return RESET.test(node.prop) ? `${node.prop}:revert-layer;` : "";
  if (!node.nodes || node.name === "keyframes") return "";

  const isRule = node.type === "rule";
  const body = node.nodes.map((child) => shieldOf(child, isNested || isRule)).join("");
  if (!body || node.type === "root" || node.name === "layer") return body;

  const head = isRule
    ? node.selectors.map((selector) => aboveTags(selector, isNested)).join()
    : `@${node.name} ${node.params}`;
  return `${head}{${body}}\n`;
}

/**
 * `stepfold/tailwind.css`: the same rules, above Tailwind's preflight and below its classes.
 *
 * Tailwind 4 has layers, and the kit goes inside its `components`, whichever is imported first.
 * Tailwind 3 has none, so its preflight would beat any layer: the shield undoes that.
 */
export function tailwindStyles() {
  const css = kitStyles();
  return [
    "@layer properties, theme, base, components, utilities;",
    css.replaceAll("@layer stepfold {", "@layer components.stepfold {"),
    shieldOf(parse(css), false),
    // Early releases of Tailwind 3 clear a button's background by its attribute, which is as specific as a class.
    ":where(.sf-button, .sf-floating .sf-row)[type]{background-color:revert-layer}\n",
  ].join("\n");
}
