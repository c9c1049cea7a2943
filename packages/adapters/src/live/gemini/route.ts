import { mayHaveArrived } from "@stepfold/core/internal";
import { asFields, asId, type Fields } from "../../writer/fields.ts";
import { claimInMemory } from "../claims.ts";
import { request as send, type ServerOptions } from "../requests.ts";
import { gone, jsonOf, refusal, repeated, unlessJson } from "../runs/refusals.ts";
import { answeredIn, pathOf } from "./session.ts";

/** What `createAdkRoute` takes. The `url` is that of ADK's API server. */
export type AdkRouteOptions = ServerOptions & {
  /** Names the user, in place of the page's `userId`. Without it, a `sessionId` is a secret. */
  readonly userOf?: (request: Request) => string | Promise<string>;
  /** As for `createAllowGuard`: with several processes, an insert into a table that they share. */
  readonly claim?: (key: string) => boolean | Promise<boolean>;
};

const SESSION_PATH = /\/apps\/([^/]+)\/users\/([^/]+)\/sessions\/([^/]+)$/;

const unknownRequest = () => refusal(400, "This is not a request of connectAdk.");

/**
 * Makes a handler for GET and POST requests, which passes those of `connectAdk` on to ADK's API
 * server. ADK runs a call for each Allow that arrives before its result, so this lets only the
 * first answer through, however many pages give one and however often a browser repeats it.
 */
export function createAdkRoute({
  userOf,
  claim = claimInMemory(),
  ...server
}: AdkRouteOptions): (request: Request) => Promise<Response> {
  /** Claims of this process whose answers ADK turned down unread. Each may be used once more. */
  const unused = new Set<string>();

  async function claimAll(keys: readonly string[]): Promise<boolean> {
    // In one order for all, so that two pages cannot each win a part of one pause.
    for (const key of keys.toSorted()) if (!unused.delete(key) && !(await claim(key))) return false;
    return true;
  }

  async function pass(path: string, { signal }: Request, body?: unknown): Promise<Response> {
    const url = server.url.replace(/\/$/, "") + path;
    try {
      const reply = await send({ ...server, url }, signal, body);
      const headers = {
        "content-type": reply.headers.get("content-type") ?? "text/plain",
        "cache-control": "no-store, no-transform",
      };
      return new Response(reply.body, { status: reply.status, headers });
    } catch {
      return refusal(502, "ADK's API server did not answer.");
    }
  }

  const keysOf = (session: string, requestIds: readonly string[]) =>
    requestIds.map((id) => `${session} answer ${id}`);

  async function takeRun(request: Request, id: string | null, body: Fields): Promise<Response> {
    const [appName, sessionId] = [asId(body["appName"]), asId(body["sessionId"])];
    const userId = (await userOf?.(request)) ?? asId(body["userId"]);
    if (!id || !appName || !userId || !sessionId) return unknownRequest();

    const session = pathOf(appName, userId, sessionId);
    if (!(await claim(`${session} request ${id}`))) return repeated();
    const { newMessage, streaming } = body;
    const keys = keysOf(session, answeredIn(newMessage));
    if (!(await claimAll(keys))) return gone();

    const run = { appName, userId, sessionId, newMessage, streaming };
    const reply = await pass("/run_sse", request, run);
    if (!reply.ok && !mayHaveArrived(reply)) for (const key of keys) unused.add(key);
    return reply;
  }

  return async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    const isPost = request.method === "POST";
    const refused = isPost && unlessJson(request);
    if (refused) return refused;
    if (isPost && pathname.endsWith("/run_sse"))
      return takeRun(request, searchParams.get("id"), asFields(await jsonOf(request)));

    const [appName, named, sessionId] = namesIn(pathname);
    if (!appName || !named || !sessionId) return unknownRequest();
    const session = pathOf(appName, (await userOf?.(request)) ?? named, sessionId);
    if (isPost) return pass(session, request, {});

    const isOpen = await claimAll(keysOf(session, searchParams.getAll("cancel")));
    return isOpen ? pass(session, request) : gone();
  };
}

function namesIn(pathname: string): string[] {
  try {
    return SESSION_PATH.exec(pathname)?.slice(1).map(decodeURIComponent) ?? [];
  } catch {
    return [];
  }
}
