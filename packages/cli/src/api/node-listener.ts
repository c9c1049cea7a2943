import { problem } from "./responses.ts";

/** What is read of Node's `IncomingMessage`. */
export type NodeRequest = {
  readonly method?: string;
  readonly url?: string;
  /** Express takes its mount path off `url`. */
  readonly originalUrl?: string;
  readonly headers: Readonly<Record<string, string | readonly string[] | undefined>>;
};

/** What is used of Node's `ServerResponse`. */
export type NodeResponse = {
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(body: Uint8Array): unknown;
};

/** Undefined where no `Request` can hold it. */
function toRequest({ method, url, originalUrl, headers }: NodeRequest): Request | undefined {
  const fields = Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    value === undefined || name.startsWith(":") ? [] : [[name, [value].flat().join(", ")]],
  );

  try {
    // Only the origin is taken, so that a Host header cannot choose the path.
    const { origin } = new URL(`http://${String(headers["host"] ?? "localhost")}`);
    const path = originalUrl ?? url ?? "/";
    return path.startsWith("/")
      ? new Request(origin + path, { method, headers: fields })
      : undefined;
  } catch {
    return undefined;
  }
}

/** Makes a handler fit `node:http` and Express. It passes on no request body. */
export function toNodeListener(
  handler: (request: Request) => Response | Promise<Response>,
): (request: NodeRequest, response: NodeResponse) => void {
  async function answer(incoming: NodeRequest): Promise<Response> {
    const request = toRequest(incoming);
    return request ? handler(request) : problem("bad-request", "Bad method, host or path.");
  }

  async function send(response: Response, outgoing: NodeResponse): Promise<void> {
    const body = new Uint8Array(await response.arrayBuffer());
    const headers: Record<string, string> = {};
    response.headers.forEach((value, name) => (headers[name] = value));

    outgoing.writeHead(response.status, headers);
    outgoing.end(body);
  }

  return (incoming, outgoing) => {
    answer(incoming)
      .catch((error: unknown) => {
        console.error(error);
        return problem("server-error", "The server could not answer.");
      })
      .then((response) => send(response, outgoing))
      .catch(console.error);
  };
}
