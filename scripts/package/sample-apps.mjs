// The apps that the package is installed into, as a new user would write them.
import { readFileSync } from "node:fs";
import { appFiles } from "../chat-faults/app-page.mjs";

const { devDependencies: pinned } = JSON.parse(readFileSync("package.json", "utf8"));
const json = (value) => JSON.stringify(value, null, 2);

/** A session in Claude Code's on-disk format, written for this check. */
const TRANSCRIPT = [
  { type: "user", content: "Which version is this?" },
  {
    type: "assistant",
    content: [{ type: "tool_use", id: "a", name: "Read", input: { file_path: "package.json" } }],
  },
  {
    type: "user",
    content: [{ type: "tool_result", tool_use_id: "a", content: '{ "version": "2.1.0" }' }],
  },
  { type: "assistant", content: [{ type: "text", text: "It is **2.1.0**." }] },
]
  .map(({ type, content }, n) =>
    JSON.stringify({
      type,
      uuid: `${n}`,
      parentUuid: null,
      sessionId: "s",
      message: { id: `${n}`, role: type, content },
    }),
  )
  .join("\n");

function reactOf(version) {
  const types = version.startsWith("18") ? "^18.2.0" : undefined;
  return {
    react: version,
    "react-dom": version,
    "@types/react": types ?? pinned["@types/react"],
    "@types/react-dom": types ?? pinned["@types/react-dom"],
  };
}

export function viteApp(stepfold, react = pinned.react) {
  const dependencies = {
    stepfold,
    ...reactOf(react),
    typescript: pinned.typescript,
    vite: pinned.vite,
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: "react-jsx",
    module: "preserve",
    target: "es2022",
    types: ["vite/client"],
  };

  return {
    "package.json": json({ private: true, type: "module", dependencies }),
    "tsconfig.json": json({ compilerOptions, include: ["main.tsx"] }),
    "session.jsonl": TRANSCRIPT,
    "index.html":
      '<!doctype html><link rel="icon" href="data:,"><div id="root" style="height:90vh"></div><script type="module" src="/main.tsx"></script>',
    "main.tsx": `
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { ActivityProvider, Conversation } from "stepfold";
      import { readTranscript } from "stepfold/adapters";
      import { createActivityStore } from "stepfold/store";
      import "stepfold/styles.css";
      import session from "./session.jsonl?raw";

      const store = createActivityStore({ storage: localStorage });
      store.load("a", readTranscript(session).turns);

      createRoot(document.getElementById("root")!).render(
        <StrictMode><ActivityProvider store={store}><Conversation sessionId="a" /></ActivityProvider></StrictMode>,
      );`,
  };
}

/** The docs' chat programs, with the AI SDK beside the package. */
export function chatApp(stepfold) {
  const { "package.json": manifest, "tsconfig.json": tsconfig } = viteApp(stepfold);
  const { dependencies, ...rest } = JSON.parse(manifest);
  const sdk = { ai: pinned.ai, "@ai-sdk/react": pinned["@ai-sdk/react"] };
  const { compilerOptions } = JSON.parse(tsconfig);

  return {
    "package.json": json({ ...rest, dependencies: { ...dependencies, ...sdk } }),
    // The SDK's own declarations need the types of Node.
    "tsconfig.json": json({ compilerOptions: { ...compilerOptions, skipLibCheck: true } }),
    ...appFiles(),
  };
}

export function nextApp(stepfold) {
  const dependencies = {
    stepfold,
    react: pinned.react,
    "react-dom": pinned.react,
    next: "~16.5.0",
  };

  return {
    "package.json": json({ private: true, dependencies }),
    "app/layout.jsx": `
      import "stepfold/styles.css";
      export default function Layout({ children }) {
        return <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}</body></html>;
      }`,
    "app/page.jsx": `
      import { Conversation } from "stepfold";
      import { readTranscript } from "stepfold/adapters";
      import { summarizeTurn } from "stepfold/core";
      import { createThreadHolder } from "stepfold/server";

      export default function Page() {
        const { turns } = readTranscript(${json(TRANSCRIPT)});
        createThreadHolder();
        return <main style={{ height: "90vh" }} title={summarizeTurn(turns[0]).endReason}><Conversation sessionId="a" turns={turns} /></main>;
      }`,
  };
}
