import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ROOT = "packages/react/src";

// The stylesheets are joined into one, so two parts that pick the same name restyle each other.
test("no two stylesheets define the same class", () => {
  const defined = readdirSync(ROOT, { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .flatMap((name) => [
      ...new Set(readFileSync(join(ROOT, name), "utf8").match(/^\.sf-[\w-]+(?= \{)/gm)),
    ]);

  expect(defined.length).toBeGreaterThan(50);
  expect(defined.filter((name, at) => defined.indexOf(name) !== at)).toEqual([]);
});
