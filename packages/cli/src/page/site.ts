import { createHash, timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { lookUp } from "@stepfold/core/internal";
import { createReasoningHandler } from "../api/handler.ts";
import { json, PRIVATE, problem, refuseMethod, type Handler } from "../api/responses.ts";
import type { Library } from "../library/library.ts";
import { search } from "../library/search.ts";
import { exportedPage, type NamedReading } from "./exported-page.ts";
import { createFeed } from "./feed.ts";
import { listing } from "./listing.ts";
import { viewerPage } from "./viewer-page.ts";

/** Any other name is another site's, which has been pointed at this machine. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

const PAGE_HEADERS = {
  ...PRIVATE,
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
};

/** A page that has asked for nothing by then is not waited for. */
const PAGE_LOAD_MS = 2000;

const digest = (text: string) => createHash("sha256").update(text).digest();

type Route = (query: URLSearchParams) => Promise<Response>;

const countIn = (query: URLSearchParams, name: string) =>
  Math.max(0, Math.floor(Number(query.get(name))) || 0);

/** The page, its data and the API. No path ever reaches the file system. */
export function createSite(
  library: Library,
  { token, reasoning }: { readonly token: string; readonly reasoning: boolean },
): Handler {
  const feed = createFeed(reasoning);

  let onRequest = () => {};

  /** On a busy machine, reading would halve the speed at which the browser starts the page. */
  async function page(): Promise<Response> {
    const asked = new Promise<void>((resolve) => (onRequest = resolve));
    library.holdUntil(Promise.race([asked, sleep(PAGE_LOAD_MS, undefined, { ref: false })]));
    return new Response(viewerPage(), { headers: PAGE_HEADERS });
  }

  async function entryOf(id: string) {
    if (!library.entries.has(id)) await library.refresh();
    return library.entries.get(id);
  }

  async function readingOf(id: string) {
    const entry = await entryOf(id);
    const look = await entry?.thread.look(true);
    const isThere = look?.state !== "deleted" && (entry?.row || look?.reading.turns.length);
    return isThere ? look?.reading : undefined;
  }

  const routes: Record<string, Route> = {
    "/": page,

    async "/sessions"(query) {
      const id = query.get("id");
      if (id === null) return json(await listing(library, countIn(query, "since")));

      const entry = await entryOf(id);
      if (!entry) return problem("unknown-thread", `There is no thread "${id}".`);
      return json(await library.first(feed(entry, countIn(query, "since"))));
    },

    async "/comparison"(query) {
      const runs: NamedReading[] = [];
      for (const id of [query.get("a") ?? "", query.get("b") ?? ""]) {
        const reading = await readingOf(id);
        if (!reading) return problem("unknown-thread", `There is no thread "${id}".`);
        runs.push({ id, reading });
      }
      return new Response(exportedPage(runs, false), { headers: PAGE_HEADERS });
    },

    "/progress": async (query) =>
      json({ share: library.entries.get(query.get("id") ?? "")?.thread.progress() ?? 0 }),

    "/search": async (query) =>
      json(await search(library, query.get("q") ?? "", countIn(query, "from"), reasoning)),
  };

  const expected = digest(token);
  const isToken = (given?: string | null) => !!given && timingSafeEqual(digest(given), expected);
  const authorize = ({ headers }: Request) =>
    isToken(/^Bearer +(.+)$/i.exec(headers.get("Authorization") ?? "")?.[1]);

  const api = createReasoningHandler({
    authorize,
    getTurns: async (threadId) => (await readingOf(threadId))?.turns,

    async listThreads() {
      await library.refresh();
      await library.idle();
      return [...library.entries.values()].flatMap(({ id, row }) => (row ? id : []));
    },
  });

  return async (request) => {
    onRequest();
    if (!OWN_HOST.test(request.headers.get("Host") ?? "")) {
      return problem("bad-host", "The Host header must be 127.0.0.1 or localhost.");
    }

    const { pathname, searchParams } = new URL(request.url);
    const route = lookUp(routes, pathname);
    if (!route) return api(request);

    const refusal = refuseMethod(request);
    if (refusal) return refusal;

    if (!authorize(request) && !(pathname === "/" && isToken(searchParams.get("token")))) {
      return problem("unauthorized", "The token is missing or wrong. Open the printed URL.");
    }
    return route(searchParams);
  };
}
