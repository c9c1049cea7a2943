import { geminiFormat } from "../../formats/gemini/adapter.ts";
import { CONFIRMATION } from "../../formats/gemini/adk.ts";
import { asFields, asList } from "../../writer/fields.ts";
import type { Connection, ConnectionOptions } from "../connection.ts";
import { newId } from "../new-id.ts";
import {
  accepted,
  goneError,
  isGone,
  request,
  unsentError,
  type ServerOptions,
} from "../requests.ts";
import { connectRuns } from "../runs/connect-runs.ts";
import { areOpen, closingParts, pathOf } from "./session.ts";

/** What `connectAdk` takes. The `url` is that of a route made by `createAdkRoute`, or of ADK's API server. */
export type AdkOptions = ConnectionOptions &
  ServerOptions & {
    /** The agent, as `/list-apps` names it. */
    readonly appName: string;
    readonly userId: string;
  };

/** The first piece of a response, which is left whole for its reader. */
async function startOf(response: Response): Promise<string> {
  const reader = response.clone().body?.getReader();
  const first = await reader?.read();
  void reader?.cancel().catch(() => {});
  return new TextDecoder().decode(first?.value);
}

/** A server that turns a message down for holding both results and text has kept nothing. */
const REFUSES_MIXED = /cannot contain both function responses/i;

/**
 * Lets one tab of this browser at a time look at a session and answer it. ADK has saved an answer
 * by the time it sends its first event, so the next tab finds the request closed.
 */
function oneTabAtATime(name: string, signal: AbortSignal, answer: () => Promise<Response>) {
  const locks = globalThis.navigator?.locks;
  if (!locks) return answer();

  return new Promise<Response>((resolve) => {
    function hold(): Promise<unknown> {
      const response = answer();
      const started = response.then(startOf).catch(() => {});
      resolve(response);
      return started;
    }
    // A sandboxed frame is refused the lock. After a Stop, `answer` fails before it sends anything.
    locks.request(name, { signal }, hold).catch(() => resolve(answer()));
  });
}

/** Shows an ADK session in a store, and sends it messages and confirmations through `/run_sse`. */
export function connectAdk(options: AdkOptions): Connection {
  const { appName, userId, sessionId, onDiagnostic } = options;
  const at = (path: string) => ({ ...options, url: options.url.replace(/\/$/, "") + path });
  const session = pathOf(appName, userId, sessionId);

  /** Nothing, if the session has not been created. */
  async function eventsOf(
    signal: AbortSignal,
    query = "",
  ): Promise<readonly unknown[] | undefined> {
    const response = await request(at(session + query), signal);
    if (response.status === 404) return undefined;
    return asList(asFields(await (await accepted(response)).json())["events"]);
  }

  function run(parts: readonly unknown[], signal: AbortSignal): Promise<Response> {
    const newMessage = { role: "user", parts };
    const body = { appName, userId, sessionId, newMessage, streaming: true };
    // A browser may repeat a request by itself. ADK ignores the id, by which a route knows that.
    return request(at(`/run_sse?id=${newId()}`), signal, body);
  }

  /** ADK takes an answer at any time, even one that another page has given. */
  async function checkOpen(requestIds: readonly string[], signal: AbortSignal, query = "") {
    const events = await eventsOf(signal, query).catch((error: unknown) => {
      throw isGone(error) ? error : unsentError(error);
    });
    if (!areOpen(requestIds, events ?? [])) throw goneError();
  }

  return connectRuns(
    {
      adapter: geminiFormat.createAdapter({ onDiagnostic }),
      history: async (signal) => (await eventsOf(signal)) ?? [],

      // ADK has no way to hear of a Cancel. A route notes it, and refuses any later answer.
      cancel(requestIds, signal) {
        const query = new URLSearchParams(requestIds.map((id) => ["cancel", id]));
        return checkOpen(requestIds, signal, `?${query.toString()}`);
      },

      async send({ text }, signal) {
        const events = await eventsOf(signal);
        const created = events ? undefined : await request(at(session), signal, {});
        if (created && !created.ok) return created;

        // Some versions need each call to have a result. The others refuse one beside a text.
        const closing = closingParts(events ?? []);
        const response = await run([...closing, { text }], signal);
        const isRefused = closing.length > 0 && REFUSES_MIXED.test(await startOf(response));
        return isRefused ? run([{ text }], signal) : response;
      },

      answer(answers, signal) {
        const requestIds = answers.map(({ requestId }) => requestId);
        const parts = answers.map(({ requestId, approved: confirmed }) => ({
          functionResponse: { id: requestId, name: CONFIRMATION, response: { confirmed } },
        }));
        return oneTabAtATime(`stepfold ${at(session).url}`, signal, async () => {
          await checkOpen(requestIds, signal);
          return run(parts, signal);
        });
      },
    },
    options,
  );
}
