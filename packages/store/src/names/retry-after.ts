import { asFields } from "@stepfold/core/internal";

/** How long a response asks its client to wait, in milliseconds, if it says. */
export function waitAskedBy({ headers }: Response): number | undefined {
  const asked = headers.get("retry-after") ?? "";
  // A date is by the server's clock, which may not be ours.
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now;

  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** How long a namer's error asks the store to wait, in milliseconds, if it says. */
export function waitAskedIn(error: unknown): number | undefined {
  const { retryAfterMs } = asFields(error);
  return typeof retryAfterMs === "number" && retryAfterMs >= 0 ? retryAfterMs : undefined;
}
