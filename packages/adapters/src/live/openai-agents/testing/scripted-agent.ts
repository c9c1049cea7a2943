import { Agent, Runner, RunState, setTracingDisabled, tool, Usage } from "@openai/agents";
import { createOpenAiAgentsRoute } from "../route.ts";

// The real SDK, over a scripted model. Nothing is traced, so nothing is exported.
setTracingDisabled(true);
const runner = new Runner({ tracingDisabled: true });

export const said = (text) => ({
  type: "message",
  role: "assistant",
  status: "completed",
  content: [{ type: "output_text", text }],
});

export const called = (callId, name = "refund") => ({
  type: "function_call",
  callId,
  name,
  arguments: "{}",
});

const usage = { inputTokens: 5, outputTokens: 3, totalTokens: 8 };

/** `respond` gives a response's items. As a generator, it first yields the response's events. */
export function scriptedModel(respond) {
  return {
    getResponse: async (request) => ({ usage: new Usage(usage), output: await respond(request) }),
    async *getStreamedResponse(request) {
      yield { type: "response_started", providerData: { response: { instructions: "Private" } } };
      const result = respond(request);
      const output = result[Symbol.asyncIterator] ? yield* result : result;
      yield { type: "response_done", response: { id: "response", usage, output } };
    },
  };
}

export function toolOf(name, execute, options = { needsApproval: true }) {
  const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
  return tool({ name, description: name, parameters, execute, ...options });
}

export function routeOf(respond, tools, { agent: settings, ...options } = {}) {
  const agent = new Agent({ name: "Support", model: scriptedModel(respond), tools, ...settings });
  return createOpenAiAgentsRoute({
    restore: (saved) => RunState.fromString(agent, saved),
    run: (input, { signal }) => runner.run(agent, input, { stream: true, signal }),
    onError: () => {},
    ...options,
  });
}
