// Bundles the viewer into one page with nothing to fetch, which `stepfold export` can fill.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { hostBuild } from "../../scripts/host-build.mjs";

const root = fileURLToPath(new URL(".", import.meta.url));

function page(script, style) {
  // Either of these would end the element early. In a string or a pattern, the escape means the same.
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const hash = createHash("sha256").update(code).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'`;

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>Stepfold</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<div id="root"></div>
<script id="session" type="application/json"></script>
<script type="module">${code}</script>
</body>
</html>
`;
}

/** The page's HTML. It is made from the built package in `dist`, as a host's app would be. */
export async function buildViewer(dist) {
  const { output } = await build({
    root,
    ...hostBuild(dist),
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      // Lowered for older browsers, `:dir()` and `light-dark()` would change their meaning.
      cssTarget: "esnext",
      rolldownOptions: { input: join(root, "src/main.tsx"), output: { codeSplitting: false } },
    },
  });

  const script = output.find((file) => file.isEntry);
  const style = output.find(({ fileName }) => fileName.endsWith(".css"));
  return page(script.code, style.source);
}
