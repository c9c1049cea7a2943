export const TEST_FILE = "test/cart.test.js";
export const TEST_COMMAND = `node ${TEST_FILE}`;

/** A shop with one bug: it rounds each line of the cart before adding them up. */
export const SAMPLE_PROJECT: Readonly<Record<string, string>> = {
  "package.json": `{ "name": "shop", "private": true, "type": "module" }\n`,

  "README.md": `# Shop

Prices may hold fractions of a cent. A total is rounded once, at the end.
`,

  "src/money.js": `export const roundCents = (amount) => Math.round(amount * 100) / 100;

export const sum = (amounts) => amounts.reduce((all, each) => all + each, 0);
`,

  "src/cart.js": `import { roundCents, sum } from "./money.js";

const lineTotal = ({ price, quantity = 1 }) => price * quantity;

export function total(items) {
  const lines = items.map(lineTotal);
  return sum(lines.map(roundCents));
}
`,

  [TEST_FILE]: `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";

test("an empty cart costs nothing", () => {
  assert.equal(total([]), 0);
});

test("a price is multiplied by its quantity", () => {
  assert.equal(total([{ price: 2.5, quantity: 4 }]), 10);
});

test("the total is rounded once", () => {
  assert.equal(total([{ price: 3.336 }, { price: 3.336 }, { price: 3.336 }]), 10.01);
});
`,
};
