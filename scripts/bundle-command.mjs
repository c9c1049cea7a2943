// The command is some 300 modules, and Node takes longer to find them than to list a screen of
// sessions. So the build joins them into one file, which is all that the command loads of ours.
import { writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { build } from "vite";

/** Replaces the built `main.js` with one that loads the joined file. */
export async function bundleCommand(dist) {
  const main = join(dist, "cli/src/main.js");

  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      ssr: main,
      // As deep as `page/viewer-page.js`, which finds the page from its own address.
      outDir: join(dist, "cli/src/command"),
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: {
        external: (id) => !id.startsWith(".") && !isAbsolute(id),
        output: { entryFileNames: "joined.js", codeSplitting: false },
      },
    },
  });
  writeFileSync(main, '#!/usr/bin/env node\nimport "./command/joined.js";\n');
}
