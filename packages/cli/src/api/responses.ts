export type Handler = (request: Request) => Promise<Response>;

export const PRIVATE = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

const PROBLEMS = {
  "bad-request": { status: 400 },
  "bad-turn-number": { status: 400 },
  unauthorized: { status: 401, headers: { "WWW-Authenticate": "Bearer" } },
  "bad-host": { status: 403 },
  "not-found": { status: 404 },
  "unknown-thread": { status: 404 },
  "unknown-turn": { status: 404 },
  "method-not-allowed": { status: 405, headers: { Allow: "GET, HEAD" } },
  "server-error": { status: 500 },
};

export function json(body: unknown): Response {
  return Response.json(body, { headers: PRIVATE });
}

export function problem(code: keyof typeof PROBLEMS, error: string): Response {
  const { status, headers }: { status: number; headers?: object } = PROBLEMS[code];
  return Response.json({ error, code }, { status, headers: { ...PRIVATE, ...headers } });
}

/** The refusal of a request that does more than read. */
export function refuseMethod({ method }: Request): Response | undefined {
  if (method === "GET" || method === "HEAD") return undefined;
  return problem("method-not-allowed", `${method} is not allowed. Use GET.`);
}

/** Undefined where its escapes are not UTF-8. */
export function decoded(segment: string): string | undefined {
  try {
    return decodeURIComponent(segment);
  } catch {
    return undefined;
  }
}
