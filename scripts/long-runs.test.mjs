import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { hostBuild } from "./host-build.mjs";

// V8 stops optimising patterns in a process that has compiled very many, and `x+` then keeps a stack
// entry for each character. The flag starts a process in that state.
test("megabytes of one character are read right where V8 does not optimise patterns", async () => {
  const input = fileURLToPath(new URL("testing/long-runs.mjs", import.meta.url));
  const { output } = await build({
    ...hostBuild(),
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input } },
  });

  const printed = execFileSync(
    process.execPath,
    ["--no-regexp-optimization", "--input-type=module"],
    { input: output[0].code, encoding: "utf8" },
  );

  expect(printed).toBe("done\n");
});
