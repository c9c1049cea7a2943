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

/** Whether the server turned a message down for holding both results and text. It has then kept nothing. */
async function refusesMixed(response: Response): Promise<boolean> {
  const reader = response.clone().body?.getReader();
  const first = await reader?.read();
  void reader?.cancel().catch(() => {});
  return /cannot contain both function responses/i.test(new TextDecoder().decode(first?.value));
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
        const isRefused = closing.length > 0 && (await refusesMixed(response));
        return isRefused ? run([{ text }], signal) : response;
      },

      async answer(answers, signal) {
        const requestIds = answers.map(({ requestId }) => requestId);
        await checkOpen(requestIds, signal);
        const parts = answers.map(({ requestId, approved: confirmed }) => ({
          functionResponse: { id: requestId, name: CONFIRMATION, response: { confirmed } },
        }));
        return run(parts, signal);
      },
    },
    options,
  );
}
