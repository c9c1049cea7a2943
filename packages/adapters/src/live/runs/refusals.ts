import { GONE } from "../requests.ts";

// How a route turns a page's request down. The page goes by the status, and shows the message.

export const refusal = (status: number, message: string) => Response.json({ message }, { status });

export const gone = () => refusal(GONE, "The agent is no longer waiting for this answer.");

export const repeated = () => refusal(409, "This request has come before.");

/** Another site's form can post text with the user's cookies, but it cannot call that JSON. */
export function unlessJson({ headers }: Request): Response | undefined {
  const isJson = headers.get("content-type")?.startsWith("application/json");
  return isJson ? undefined : refusal(415, "The body must be JSON.");
}

/** Nothing, if the body does not parse. The request can still be read by the host. */
export function jsonOf(request: Request): Promise<unknown> {
  return request
    .clone()
    .json()
    .catch(() => undefined);
}
