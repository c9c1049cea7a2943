import { createActivityStore } from "../../../../../store/src/index.ts";
import { outlineByCallId, watch } from "../../../testing/outline.ts";

/** A page whose requests go straight to a handler. */
export function openPage(connect, handle, options = {}) {
  const store = createActivityStore();
  const fetch = (url, init) => handle(new Request(url, init));
  const link = connect({ url: "http://127.0.0.1", fetch, store, sessionId: "s", ...options });
  const watched = watch(store, "s", link.onApproval);
  return { ...link, ...watched, last: () => outlineByCallId(watched.turns()).at(-1) };
}
