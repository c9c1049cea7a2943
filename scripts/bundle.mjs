// Bundles a few lines of a host's code as its production build would, to see what they pull in.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { hostBuild } from "./host-build.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const ENTRY = `${root}entry.js`;

/** What loads at once, React aside: its gzipped sizes in kB, and the size of each module in it. */
export async function bundle(source) {
  const { output } = await build({
    root,
    ...hostBuild(),
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        external: /^react(?:-dom)?(?:\/|$)/,
        preserveEntrySignatures: "allow-extension",
      },
    },
  });

  const eager = new Set(output.filter((file) => file.isEntry));
  for (const { imports } of eager) {
    for (const file of output) if (imports.includes(file.fileName)) eager.add(file);
  }

  const kilobytes = (texts) => texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000;
  const modules = [...eager].flatMap((chunk) => Object.entries(chunk.modules));

  return {
    js: kilobytes([...eager].map(({ code }) => code)),
    css: kilobytes(
      output.filter(({ fileName }) => fileName.endsWith(".css")).map((file) => file.source),
    ),
    modules: new Map(
      modules
        .map(([id, { renderedLength }]) => [id, renderedLength])
        .filter(([, size]) => size > 0),
    ),
  };
}

/** The part of the kit that the size budget is about. */
export const TYPICAL_USE = `
  import "stepfold/styles.css";
  export { ActivityProvider, Conversation } from "stepfold";
  export { fromUseChat } from "stepfold/adapters";
`;

/** The same, with the one later chunk that every page asks for. */
export const WITH_FORMATTER = `${TYPICAL_USE} export * from "./packages/react/src/markdown/formatted.tsx";`;

/** All that `stepfold/headless` exports, which has a budget of its own. */
export const HEADLESS = 'export * from "stepfold/headless";';

/** What the story of a headless page uses: the providers, and the hooks of its rows and cards. */
export const HEADLESS_USE = `
  export {
    ActivityProvider, SessionProvider, TurnProvider,
    useApproval, useBlocks, useFollow, useOpenState, useToolWording, useTopic, useTurns,
  } from "stepfold/headless";
`;
