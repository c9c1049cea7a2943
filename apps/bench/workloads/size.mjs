import { bundle, HEADLESS, HEADLESS_USE, TYPICAL_USE } from "../../../scripts/bundle.mjs";
import { atMost, headline } from "../harness/report.mjs";

export async function size() {
  const { js, css } = await bundle(TYPICAL_USE);
  const headless = await bundle(HEADLESS);
  const used = await bundle(HEADLESS_USE);

  return {
    targets: [
      headline(atMost("JavaScript, gzipped", js, 105, " kB")),
      headline(atMost("`stepfold/headless`, gzipped", headless.js, 30, " kB")),
      atMost("A typical use of `stepfold/headless`, gzipped", used.js, 30, " kB"),
      atMost("CSS, gzipped", css, 10, " kB"),
    ],
  };
}
