import fc from "fast-check";

// One seed for every property test, so that a failure repeats. `npm run fuzz` tries others.
fc.configureGlobal({ seed: Number(import.meta.env.VITE_FUZZ_SEED ?? 20_261_225) });
