// Made-up calls, for stories and tests.
import type { ToolCall } from "@stepfold/core";

export const done = (name: string, input: unknown, output?: unknown): ToolCall => ({
  name,
  status: "succeeded",
  input,
  output,
});

export const totalPatch = `@@ -12,2 +12,3 @@
 const lines = items.map(lineTotal);
-return sum(lines.map(roundCents));
+const exact = sum(lines);
+return roundCents(exact);
`;

export const edit = done("Edit", {
  file_path: "src/cart/total.ts",
  old_string: "const lines = items.map(lineTotal);\nreturn sum(lines.map(roundCents));",
  new_string:
    "const lines = items.map(lineTotal);\nconst exact = sum(lines);\nreturn roundCents(exact);",
});

export const envelope = `*** Begin Patch
*** Add File: src/cart/round.ts
+export const roundCents = (amount: number) => Math.round(amount * 100) / 100;
*** Update File: src/cart/sum.ts
*** Move to: src/cart/total.ts
@@ export function total(items) {
-  return sum(lines.map(roundCents));
+  return roundCents(sum(lines));
*** Delete File: src/cart/legacy.ts
*** End Patch
`;

export const paint = (code: number | string, text: string) => `\u001b[${code}m${text}\u001b[0m`;

export const testRun = [
  "Collecting 10%\rCollecting 60%\rCollected 48 tests",
  `${paint(32, "✓")} cart/items.test.ts ${paint(2, "(31 tests)")} ${paint(33, "412ms")}`,
  `${paint("1;41;37", " FAIL ")} cart/total.test.ts > ${paint(36, "rounds once")}`,
  paint(31, "AssertionError: expected 10.02 to be 10.01"),
  `Tests  ${paint("1;31", "1 failed")} | ${paint("1;32", "47 passed")} ${paint(90, "(48)")}`,
].join("\n");

/** A PNG of one blue pixel. */
export const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPj/HwADBwIAMCbHYQAAAABJRU5ErkJggg==";
