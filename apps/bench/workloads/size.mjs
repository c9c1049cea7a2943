import { bundle, TYPICAL_USE } from "../../../scripts/bundle.mjs";
import { atMost, headline } from "../harness/report.mjs";

export async function size() {
  const { js, css } = await bundle(TYPICAL_USE);
  return {
    targets: [
      headline(atMost("JavaScript, gzipped", js, 105, " kB")),
      atMost("CSS, gzipped", css, 10, " kB"),
    ],
  };
}
