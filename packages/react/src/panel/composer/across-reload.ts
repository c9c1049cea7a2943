import { asFields } from "@stepfold/core/internal";
import type { DraftParts } from "@stepfold/store/internal";

// A page with no store has nowhere to save a draft, and no way to tell one user from the next. So a
// draft only crosses a reload: it is left in the tab as the page goes, and taken by the same
// session at the same address, as the reloaded page starts.

/** A chat that appears later than this was reached some other way, such as by logging in. */
const START_MS = 15_000;

const keyOf = (sessionId: string) => JSON.stringify(["stepfold", location.href, sessionId]);

export function leaveInTab(sessionId: string, parts: DraftParts): void {
  try {
    if (Object.values(parts).some(Boolean))
      sessionStorage.setItem(keyOf(sessionId), JSON.stringify(parts));
    else sessionStorage.removeItem(keyOf(sessionId));
  } catch {
    // The tab's storage is blocked or full, and the page is going: there is nobody to tell.
  }
}

export function takeFromTab(sessionId: string): DraftParts {
  try {
    const left = sessionStorage.getItem(keyOf(sessionId));
    sessionStorage.removeItem(keyOf(sessionId));

    const [load] = performance.getEntriesByType("navigation");
    const isReload = asFields(load?.toJSON())["type"] === "reload";
    return left && isReload && performance.now() < START_MS ? asFields(JSON.parse(left)) : {};
  } catch {
    return {};
  }
}
