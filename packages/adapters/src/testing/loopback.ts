import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** Serves a handler of web requests on loopback. A request's signal says that its client has gone. */
export async function serve(handle) {
  const responses = new Map();
  const server = createServer(async (incoming, outgoing) => {
    const gone = new AbortController();
    responses.set(outgoing, gone);
    outgoing.on("close", () => {
      responses.delete(outgoing);
      if (!outgoing.writableEnded) gone.abort();
    });

    const { method, headers, url } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming).catch(() => "");
    const init = { method, headers, body, signal: gone.signal };
    // A request that is collected stops following its signal.
    outgoing.request = new Request(`http://127.0.0.1${url}`, init);
    const response = await handle(outgoing.request);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Breaks every response that is under way. */
    drop() {
      for (const [response, gone] of responses) {
        if (response.writableEnded) continue;
        response.destroy();
        gone.abort();
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}
