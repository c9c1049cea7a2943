import type { ArgTypes } from "@storybook/react-vite";
import reference, { type Field } from "virtual:reference";
import * as kit from "../../packages/react/src/index.ts";

/** What the source says of one of the kit's components. */
export function documented(component: unknown) {
  const [name = ""] = Object.entries(kit).find(([, value]) => value === component) ?? [];
  const found = reference.components[name];
  return found && { name, ...found };
}

function controlOf({ type, choices }: Field): ArgTypes[string]["control"] {
  if (choices) return { type: "select" };
  if (type === "boolean" || type === "number") return { type };
  if (type === "string") return { type: "text" };
  return /=>|^On[A-Z]|Component|ReactNode|Store/.test(type) ? false : { type: "object" };
}

/** The rows of Storybook's Controls panel. */
export function extractArgTypes(component: unknown): ArgTypes {
  const rows = (documented(component)?.props ?? []).map((prop) => ({
    name: prop.name,
    description: prop.description,
    type: { name: "other" as const, value: prop.type, required: prop.isRequired },
    control: controlOf(prop),
    options: prop.choices,
    table: {
      type: { summary: prop.type },
      defaultValue: prop.default ? { summary: prop.default.replaceAll("`", "") } : undefined,
    },
  }));
  return Object.fromEntries(rows.map((row) => [row.name, row]));
}
