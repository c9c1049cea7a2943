import { defaultLabels } from "../../headless/labels/all-labels.ts";

/** The path of each label, at the number that stands for it on the page. */
export const labelPaths = [];

function marked(label, path) {
  if (typeof label === "object") {
    const entries = Object.entries(label);
    return Object.fromEntries(entries.map(([key, each]) => [key, marked(each, [...path, key])]));
  }

  const marker = `⟦${labelPaths.push(path.join(".")) - 1}⟧`;
  if (typeof label === "string") return marker;
  if (path.at(-1) === "narrative") return () => marker;

  // What a label is handed stays visible, so English cannot hide in an argument.
  return (...given) => {
    const values = given.flatMap((each) => (typeof each === "object" ? Object.values(each) : each));
    return [marker, ...values.filter((value) => typeof value === "string")].join(" ");
  };
}

/** A language without a Latin letter. */
export const pseudo = marked(defaultLabels, []);

const ATTRIBUTES =
  /^(title|placeholder|alt|label|aria-(label|placeholder|valuetext|(role)?description))$/;

/** All that the page shows or says: text, names, tips and generated content. */
export function wordingOnPage() {
  return [...document.body.querySelectorAll(":not(script, style)")].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ...[...element.attributes].flatMap(({ name, value }) => (ATTRIBUTES.test(name) ? value : [])),
    ...["::before", "::after", "::marker"].flatMap(
      (place) => getComputedStyle(element, place).content.match(/"[^"]*"/g) ?? [],
    ),
  ]);
}
