import { openAiAgentsFormat } from "../../formats/openai-agents/adapter.ts";
import { asList } from "../../writer/fields.ts";
import type { Connection, ConnectionOptions } from "../connection.ts";
import { newId } from "../new-id.ts";
import { accepted, request, type ServerOptions } from "../requests.ts";
import { connectRuns } from "../runs/connect-runs.ts";
import type { Action } from "./actions.ts";

/** What `connectOpenAiAgents` takes. The `url` is that of a route made by `createOpenAiAgentsRoute`. */
export type OpenAiAgentsOptions = ConnectionOptions & ServerOptions;

/** Shows the runs of an OpenAI Agents SDK route in a store, and sends it messages and answers. */
export function connectOpenAiAgents(options: OpenAiAgentsOptions): Connection {
  const { sessionId, onDiagnostic } = options;
  const post = (action: Action, signal: AbortSignal) =>
    request(options, signal, { sessionId, ...action });

  return connectRuns(
    {
      adapter: openAiAgentsFormat.createAdapter({ onDiagnostic }),
      async history(signal) {
        const response = await post({ type: "history" }, signal).then(accepted);
        return asList(await response.json());
      },
      send: (message, signal) => post({ type: "message", ...message }, signal),
      answer(given, signal) {
        const answers = given.map(({ requestId, approved, reason }) => {
          return { requestId, approved, reason };
        });
        return post({ type: "answers", id: newId(), answers }, signal);
      },
      cancel: (requestIds, signal) => post({ type: "cancel", requestIds }, signal).then(accepted),
    },
    options,
  );
}
