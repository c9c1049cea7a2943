import { asFields, type Fields } from "../../writer/fields.ts";

const camel = (key: string) =>
  key.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());

/**
 * An object as a JavaScript SDK writes it, where its Python twin has snake_case keys and nulls.
 * Only the top level changes, since a tool's arguments must stay as they are.
 */
export function camelFields(value: unknown): Fields {
  const fields = asFields(value);
  for (const key in fields) {
    if (!key.includes("_") && fields[key] !== null) continue;
    const entries = Object.entries(fields).filter(([, member]) => member !== null);
    return Object.fromEntries(entries.map(([name, member]) => [camel(name), member]));
  }
  return fields;
}
