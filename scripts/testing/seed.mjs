import fc from "fast-check";
import { afterEach } from "vitest";

// One seed for every property test, so that a failure repeats. `npm run fuzz` tries others.
fc.configureGlobal({ seed: Number(import.meta.env.VITE_FUZZ_SEED ?? 20_261_225) });

// Marks each test that checks a property, which is how `npm run fuzz` knows what to repeat.
let isProperty = false;
fc.installGlobalPlugin(fc.beforeEach(() => void (isProperty = true)));

afterEach(({ task }) => {
  if (isProperty) task.meta.isProperty = true;
  isProperty = false;
});
