import { geminiFormat } from "../../formats/gemini/adapter.ts";
import { CONFIRMATION } from "../../formats/gemini/adk.ts";
import { asFields, asList } from "../../writer/fields.ts";
import type { Connection, ConnectionOptions } from "../connection.ts";
import { accepted, goneError, request, unsentError, type ServerOptions } from "../requests.ts";
import { connectRuns } from "../runs/connect-runs.ts";
import { areOpen, closingParts } from "./session.ts";

/** What `connectAdk` takes. The `url` is that of ADK's API server, or of your proxy to it. */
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
  const [app, user, id] = [appName, userId, sessionId].map(encodeURIComponent);
  const session = at(`/apps/${app}/users/${user}/sessions/${id}`);

  /** Nothing, if the session has not been created. */
  async function eventsOf(signal: AbortSignal): Promise<readonly unknown[] | undefined> {
    const response = await request(session, signal);
    if (response.status === 404) return undefined;
    return asList(asFields(await (await accepted(response)).json())["events"]);
  }

  function run(parts: readonly unknown[], signal: AbortSignal): Promise<Response> {
    const newMessage = { role: "user", parts };
    const body = { appName, userId, sessionId, newMessage, streaming: true };
    return request(at("/run_sse"), signal, body);
  }

  /** ADK takes an answer at any time, even one that another page has given. */
  async function checkOpen(requestIds: readonly string[], signal: AbortSignal): Promise<void> {
    const events = await eventsOf(signal).catch((error: unknown) => {
      throw unsentError(error);
    });
    if (!areOpen(requestIds, events ?? [])) throw goneError();
  }

  return connectRuns(
    {
      adapter: geminiFormat.createAdapter({ onDiagnostic }),
      history: async (signal) => (await eventsOf(signal)) ?? [],
      cancel: checkOpen,

      async send({ text }, signal) {
        const events = await eventsOf(signal);
        const created = events ? undefined : await request(session, signal, {});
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
