import { formatSpan } from "../display/formats.ts";

/** A duration as `250ms` under a second, `1.4s` under a minute, and otherwise `2.5m`. */
export function formatDuration(ms: number): string {
  return formatSpan(ms, "en", { unitDisplay: "narrow" });
}
