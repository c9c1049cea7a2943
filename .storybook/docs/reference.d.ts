/** Read from the source by `scripts/storybook/props.mjs`. Descriptions and defaults are Markdown. */
declare module "virtual:reference" {
  export type Field = {
    name: string;
    type: string;
    isRequired: boolean;
    description: string;
    default?: string;
    /** Where it is one of a few strings. */
    choices?: string[];
  };

  const reference: {
    components: Record<string, { description: string; props: Field[]; takesDomProps: boolean }>;
    /** An object has fields, and any other type a definition. */
    types: Record<string, { description: string; fields: Field[]; definition?: string }>;
  };
  export default reference;
}
