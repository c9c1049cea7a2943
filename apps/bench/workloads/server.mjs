import { atMost } from "../harness/report.mjs";
import { measureServerLoad } from "./server-load.mjs";

export async function server() {
  const { requests, connections, errors, perSecond, p50Ms, p99Ms } = await measureServerLoad();
  const count = (value) => value.toLocaleString("en");

  return {
    figures: [
      ["Requests", "Connections", "Requests a second", "Median, ms", "99th percentile, ms"],
      [count(requests), count(connections), perSecond, p50Ms, p99Ms],
    ],
    targets: [atMost("Errors", errors, 0, "")],
  };
}
