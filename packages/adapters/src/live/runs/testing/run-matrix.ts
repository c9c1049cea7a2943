import { serve } from "../../../testing/loopback.ts";
import { describeFaultMatrix, SESSION } from "../../../testing/protocol-matrix.ts";

export function statusAfter(moment, fault) {
  const atCard = moment === "at a pending card";
  const isAnswering = atCard || moment === "just after Allow";
  const isUnheard = moment === "before the first byte" || moment === "just after Allow";

  if (fault === "Stop") return "cancelled";
  if (fault === "a double click") return isAnswering ? "completed" : "cancelled";
  if (fault === "reload") return atCard ? "waiting" : "interrupted";
  if (fault === "a dropped connection")
    return atCard ? "waiting" : isUnheard ? "error" : "interrupted";
  if (fault === "time-out") return "timeout";
  if (fault !== 500 && isAnswering) return "waiting";
  return fault === 429 ? "rate-limited" : "error";
}

/** Counts the server as working for as long as this takes. */
export async function working(script, work) {
  script.working++;
  try {
    return await work();
  } finally {
    script.working--;
  }
}

/**
 * The fault matrix for a stack on which each run is a request. `momentOf` names the moment that a
 * request's body is, if it begins a run: a gateway in front of the server fails it there.
 */
export function describeRunMatrix(name, { createServer, momentOf, connect }) {
  describeFaultMatrix(name, async (script) => {
    const handle = createServer(script);
    let limit = new AbortController();

    const server = await serve((request) =>
      working(script, async () => {
        const body = await request
          .clone()
          .json()
          .catch(() => ({}));
        try {
          if (momentOf(body)) await script.pass(momentOf(body), request.signal);
        } catch ({ order, message }) {
          return Response.json({ message }, { status: Number(order) || 500 });
        }
        const response = await handle(request);
        void working(script, () => response.clone().arrayBuffer());
        return response;
      }),
    );

    async function open(store) {
      const gone = new AbortController();
      let isLoaded;
      const loaded = new Promise((resolve) => (isLoaded = resolve));
      const link = connect({
        url: server.url,
        store,
        sessionId: SESSION,
        async fetch(url, init) {
          limit = new AbortController();
          const signal = AbortSignal.any([init.signal, limit.signal, gone.signal]);
          const response = await fetch(url, { ...init, signal });
          isLoaded?.(response.clone().arrayBuffer());
          isLoaded = undefined;
          return response;
        },
      });
      await loaded;
      await new Promise(setImmediate);

      return {
        onApproval: link.onApproval,
        send: (prompt) => void link.send(prompt),
        stop: () => void link.stop(),
        close() {
          gone.abort();
          server.drop();
        },
      };
    }

    const timeOut = () => limit.abort(new DOMException("The time ran out", "TimeoutError"));
    return { ...server, open, statusAfter, timeOut };
  });
}
