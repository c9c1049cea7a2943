import { readReference } from "./props.mjs";
import { snippetsOf } from "./snippets.mjs";

const REFERENCE = "virtual:reference";

/** Gives Storybook each story's code and each component's props. Tests draw neither, and skip the work. */
export function docsPlugin() {
  let isTest = false;

  return {
    name: "stepfold-docs",
    enforce: "pre",

    configResolved({ mode }) {
      isTest = mode === "test";
    },

    resolveId: (id) => (id === REFERENCE ? `\0${id}` : undefined),

    load(id) {
      if (id !== `\0${REFERENCE}`) return undefined;
      const reference = isTest ? { components: {}, types: {} } : readReference();
      return `export default ${JSON.stringify(reference)};`;
    },

    async transform(source, id) {
      if (isTest || !id.endsWith(".stories.tsx")) return undefined;

      const lines = (await snippetsOf(id)).map(({ name, code, fault }) => {
        if (fault) this.warn(fault);
        const shown = JSON.stringify({ code: code ?? `// ${fault}`, language: "tsx" });
        const docs = `{ ...${name}.parameters?.docs, source: ${shown} }`;
        return `${name}.parameters = { ...${name}.parameters, docs: ${docs} };`;
      });
      return { code: [source, ...lines].join("\n"), map: null };
    },
  };
}
