import { useSyncExternalStore } from "react";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** The fields after the `#` of the page's address. */
export function useAddress(): URLSearchParams {
  return new URLSearchParams(useSyncExternalStore(onHashChange, () => location.hash).slice(1));
}

export function addressOf(fields: Record<string, string>): string {
  const pairs = Object.entries(fields).map(
    ([name, value]) => `${name}=${encodeURIComponent(value)}`,
  );
  return `#${pairs.join("&")}`;
}
