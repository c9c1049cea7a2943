import { problem } from "./responses.ts";

/** What is read of Node's `IncomingMessage`. */
export type NodeRequest = AsyncIterable<Uint8Array> & {
  readonly method?: string;
  readonly url?: string;
  /** Express takes its mount path off `url`. */
  readonly originalUrl?: string;
  readonly headers: Readonly<Record<string, string | readonly string[] | undefined>>;
  readonly readableDidRead?: boolean;
};

/** What is used of Node's `ServerResponse`. */
export type NodeResponse = {
  readonly writableFinished: boolean;
  writeHead(status: number, headers: Record<string, string | string[]>): unknown;
  flushHeaders(): unknown;
  write(bytes: Uint8Array): boolean;
  end(): unknown;
  destroy(): unknown;
  on(event: "close" | "drain", listener: () => void): unknown;
};

const ALREADY_READ =
  "The request's body was read before it reached toNodeListener. Mount the route before any body parser, such as express.json().";

/** Nothing is read until the handler asks, so that Node discards a body that is refused. */
function bodyOf(incoming: NodeRequest): ReadableStream<Uint8Array> {
  const isTaken = incoming.readableDidRead;
  let chunks: AsyncIterator<Uint8Array> | undefined;

  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    if (isTaken) throw new Error(ALREADY_READ);

    chunks ??= incoming[Symbol.asyncIterator]();
    const next = await chunks.next();
    if (next.done) stream.close();
    else stream.enqueue(next.value);
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** Undefined where no `Request` can hold it. */
function toRequest(incoming: NodeRequest, signal: AbortSignal): Request | undefined {
  const { method = "GET", url, originalUrl, headers } = incoming;
  const fields = Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    value === undefined || name.startsWith(":") ? [] : [[name, [value].flat().join(", ")]],
  );
  const body = method === "GET" || method === "HEAD" ? undefined : bodyOf(incoming);
  const options = { method, headers: fields, signal, body, duplex: "half" };

  try {
    // Only the origin is taken, so that a Host header cannot choose the path.
    const { origin } = new URL(`http://${String(headers["host"] ?? "localhost")}`);
    const path = originalUrl ?? url ?? "/";
    return path.startsWith("/") ? new Request(origin + path, options) : undefined;
  } catch {
    return undefined;
  }
}

function sendHead({ status, headers }: Response, outgoing: NodeResponse): void {
  const fields: Record<string, string | string[]> = {};
  headers.forEach((value, name) => {
    fields[name] = name === "set-cookie" ? headers.getSetCookie() : value;
  });
  outgoing.writeHead(status, fields);

  // A model's first words may be long in coming, and the page waits to hear that its request was taken.
  if (headers.get("Content-Type") !== "application/json") outgoing.flushHeaders();
}

/** Sends each piece as it comes, and no faster than the client takes it. */
async function sendBody(body: ReadableStream, outgoing: NodeResponse, gone: AbortSignal) {
  if (gone.aborted) return body.cancel();

  const reader = body.getReader();
  let resume = () => {};
  outgoing.on("drain", () => resume());
  gone.addEventListener("abort", () => {
    resume();
    // A body that the same signal has broken cannot be cancelled, and need not be.
    reader.cancel().catch(() => {});
  });

  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (!outgoing.write(next.value) && !gone.aborted)
      await new Promise<void>((resolve) => (resume = resolve));
  }
}

/**
 * Makes a handler fit `node:http`, Express and Vite's dev server. Bodies stream both ways, and the
 * request's `signal` aborts if the client goes before the response has ended.
 */
export function toNodeListener(
  handler: (request: Request) => Response | Promise<Response>,
): (request: NodeRequest, response: NodeResponse) => void {
  async function answer(request: Request | undefined): Promise<Response> {
    try {
      return await (request
        ? handler(request)
        : problem("bad-request", "Bad method, host or path."));
    } catch (error) {
      if (!request?.signal.aborted) console.error(error);
      return problem("server-error", "The server could not answer.");
    }
  }

  async function serve(incoming: NodeRequest, outgoing: NodeResponse): Promise<void> {
    const gone = new AbortController();
    const request = toRequest(incoming, gone.signal);

    outgoing.on("close", () => {
      // Naming the request keeps it alive: once it is collected, its signal no longer follows ours.
      if (request && !outgoing.writableFinished) gone.abort();
    });

    try {
      const response = await answer(request);
      sendHead(response, outgoing);
      if (response.body) await sendBody(response.body, outgoing, gone.signal);
      outgoing.end();
    } catch (error) {
      if (!gone.signal.aborted) console.error(error);
      // An ordinary end would pass off half an answer as a whole one.
      outgoing.destroy();
    }
  }

  return (incoming, outgoing) => void serve(incoming, outgoing);
}
