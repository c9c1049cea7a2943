import {
  bundle,
  HEADLESS,
  HEADLESS_USE,
  TYPICAL_USE,
  WITH_FORMATTER,
} from "../../../scripts/bundle.mjs";
import { atMost, headline } from "../harness/report.mjs";

export async function size() {
  const { js, css } = await bundle(TYPICAL_USE);
  const formatted = await bundle(WITH_FORMATTER);
  const headless = await bundle(HEADLESS);
  const used = await bundle(HEADLESS_USE);

  return {
    figures: [
      ["JavaScript", "kB, gzipped"],
      ["The first load", js],
      ["With the Markdown formatter, which it then fetches", formatted.js],
    ],
    targets: [
      headline(atMost("The first load, gzipped", js, 105, " kB")),
      headline(atMost("`stepfold/headless`, gzipped", headless.js, 30, " kB")),
      atMost("A typical use of `stepfold/headless`, gzipped", used.js, 30, " kB"),
      atMost("CSS, gzipped", css, 10, " kB"),
    ],
  };
}
