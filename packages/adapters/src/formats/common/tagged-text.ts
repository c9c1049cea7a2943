// Coding agents wrap what they add to a message in XML-like tags.

const OPENING_TAG = /^\s*<([\w -]{1,40})>/;
const CLOSING_TAG = /<\/([\w -]{1,40})>\s*$/;

/** The name of the tag that a text begins with. */
export function leadingTag(text: string): string | undefined {
  return OPENING_TAG.exec(text)?.[1];
}

/** What stands between the first opening tag of that name and the last closing one. */
export function tagContent(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = start === -1 ? -1 : text.lastIndexOf(`</${name}>`);
  return end > start ? text.slice(start + name.length + 2, end) : undefined;
}

/** Drops the named blocks from both ends. One in the middle is being quoted, and stays. */
export function withoutBlocks(text: string, names: ReadonlySet<string>): string {
  let rest = text;

  for (let name = leadingTag(rest); name && names.has(name); name = leadingTag(rest)) {
    const end = rest.indexOf(`</${name}>`);
    if (end === -1) break;
    rest = rest.slice(end + name.length + 3).trimStart();
  }
  return withoutTrailingBlocks(rest, names);
}

/** Drops the named blocks that were appended, each on a line of its own. */
export function withoutTrailingBlocks(text: string, names: ReadonlySet<string>): string {
  let rest = text;

  for (;;) {
    const name = CLOSING_TAG.exec(rest.slice(-50))?.[1];
    const start = name && names.has(name) ? rest.lastIndexOf(`\n<${name}>`) : -1;
    if (start === -1) return rest;
    rest = rest.slice(0, start).trimEnd();
  }
}
