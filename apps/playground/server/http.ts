import type { IncomingMessage, ServerResponse } from "node:http";

const MAX_BODY_BYTES = 20_000_000;

export async function bodyOf(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    if ((size += chunk.length) > MAX_BODY_BYTES) throw new Error("The request is over 20 MB.");
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** Any page in the user's browser can reach a loopback port, also under a name of its own. */
export function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return (
    /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host) && (!origin || origin === `http://${host}`)
  );
}

export function reply(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
) {
  response.writeHead(status, {
    "content-type": type,
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
  });
  response.end(body);
}
