/** A duration as `250ms` under a second, `1.4s` under a minute, and otherwise `2.5m`. */
export function formatDuration(ms: number): string {
  // The bounds allow for rounding, so that nothing reads "1000ms" or "60.0s".
  if (ms < 999.5) return `${Math.round(ms)}ms`;
  return ms < 59_950 ? `${(ms / 1000).toFixed(1)}s` : `${(ms / 60_000).toFixed(1)}m`;
}
