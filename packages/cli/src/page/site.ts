import { createHash, timingSafeEqual } from "node:crypto";
import { createReasoningHandler } from "../api/handler.ts";
import { json, PRIVATE, problem, refuseMethod, type Handler } from "../api/responses.ts";
import type { Thread } from "../sources/threads.ts";
import { createFeed } from "./feed.ts";
import { viewerPage } from "./viewer-page.ts";

/** Any other name is another site's, which has been pointed at this machine. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

const PAGE_HEADERS = {
  ...PRIVATE,
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
};

const digest = (text: string) => createHash("sha256").update(text).digest();

/** The page, its data and the API. No path ever reaches the file system. */
export function createSite(
  threads: readonly Thread[],
  { token, reasoning }: { readonly token: string; readonly reasoning: boolean },
): Handler {
  const byId = new Map(threads.map((thread) => [thread.id, thread]));
  const feed = createFeed(reasoning);
  const page = viewerPage();

  const expected = digest(token);
  const isToken = (given?: string | null) => !!given && timingSafeEqual(digest(given), expected);
  const authorize = ({ headers }: Request) =>
    isToken(/^Bearer +(.+)$/i.exec(headers.get("Authorization") ?? "")?.[1]);

  const api = createReasoningHandler({
    authorize,
    getTurns: (threadId) => byId.get(threadId)?.reading.turns,
    listThreads: () => byId.keys(),
  });

  return async (request) => {
    if (!OWN_HOST.test(request.headers.get("Host") ?? "")) {
      return problem("bad-host", "The Host header must be 127.0.0.1 or localhost.");
    }

    const { pathname, searchParams } = new URL(request.url);
    if (pathname !== "/" && pathname !== "/sessions") return api(request);

    const refusal = refuseMethod(request);
    if (refusal) return refusal;

    if (!authorize(request) && !(pathname === "/" && isToken(searchParams.get("token")))) {
      return problem("unauthorized", "The token is missing or wrong. Open the printed URL.");
    }
    if (pathname === "/") return new Response(page, { headers: PAGE_HEADERS });

    const id = searchParams.get("id");
    if (id === null) return json(feed.list(threads));

    const thread = byId.get(id);
    if (!thread) return problem("unknown-thread", `There is no thread "${id}".`);
    return json(feed.changes(thread, Number(searchParams.get("since")) || 0));
  };
}
