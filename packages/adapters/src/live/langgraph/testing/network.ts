import { once } from "node:events";
import { request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { listen } from "./server.ts";

const startsRun = ({ url }) => /\/(?:runs\/stream|commands|custom)$/.test(url);

/**
 * A proxy on loopback between a page and its server, in which the faults happen. Each load of the
 * page has an address of its own, so nothing of an earlier load gets through.
 */
export async function network(server) {
  const open = new Set();
  let load = 0;
  let nextRun;

  const net = {
    /** While it is set, every request gets this status, or with `"drop"` loses its connection. */
    outage: undefined,
    /** The bodies of the requests that start a run, as the page sent them. */
    runs: [],
    drop: () => open.forEach((response) => response.destroy()),
    /** How many short requests have been made, and how many of them are unanswered. */
    made: 0,
    unanswered: new Set(),
    newLoad: () => (net.drop(), `${proxy.url}/${++load}`),

    /**
     * The next request for a run gets this status, `"drop"`, or with `"hold"` no reply at all. It
     * reaches the server only with `arrives`, and fails only `after` that promise. Resolves then.
     * One that is held goes through after all when the promise `late` resolves.
     */
    failRun: (fault, { arrives = false, after, late } = {}) =>
      new Promise((resolve) => (nextRun = { fault, arrives, after, late, resolve })),
  };

  function fail(response, fault) {
    if (fault === "drop") response.destroy();
    else if (fault !== "hold") response.writeHead(fault).end(`Fault ${fault}`);
  }

  const proxy = await listen(async (request, response) => {
    const [, from, path] = /^\/(\d+)(.*)/.exec(request.url);
    const body = await buffer(request).catch(() => undefined);
    if (!body || Number(from) !== load) return fail(response, 401);

    open.add(response);
    response.on("close", () => open.delete(response));
    const isHeld = startsRun(request) && nextRun?.fault === "hold";
    if (!isHeld && !/\/(?:events|join)\b/.test(path)) {
      const closed = once(response, "close").finally(() => net.unanswered.delete(closed));
      net.unanswered.add(closed);
      net.made++;
    }
    if (startsRun(request)) net.runs.push(JSON.parse(body));
    if (net.outage) return fail(response, net.outage);

    const planned = startsRun(request) ? nextRun : undefined;
    if (planned) nextRun = undefined;
    const fault = async () => (await planned.after, planned.resolve(fail(response, planned.fault)));
    if (planned && !planned.arrives) await fault();
    if (planned?.late) await planned.late;
    else if (planned && !planned.arrives) return;

    // Only a request whose reply is to be lost needs a second connection.
    const { method, headers } = request;
    if (!planned) return server.handle({ method, url: path, bytes: body }, response);

    const upstream = forward(server.url + path, { method, headers }, (reply) => {
      reply.on("error", () => response.destroy());
      if (planned.arrives) return void fault();
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(response);
    });
    upstream.on("error", () => response.destroy());
    response.on("close", () => upstream.destroy());
    upstream.end(body);
  });

  return Object.assign(net, { close: proxy.close });
}
