import { callIdOf, isGreeting } from "../../testing/scripted-run.ts";
import { describeRunMatrix, working } from "../runs/testing/run-matrix.ts";
import { connectOpenAiAgents } from "./connect.ts";
import { called, routeOf, said, toolOf } from "./testing/scripted-agent.ts";

const fromProvider = (event) => ({ type: "model", event });

function createServer(script) {
  async function* respond({ input, signal }) {
    const pass = (moment) => working(script, () => script.pass(moment, signal));
    const prompt = input.findLast(({ role }) => role === "user").content;
    const idsOf = (kind) => input.filter(({ type }) => type === kind).map(({ callId }) => callId);
    if (`${idsOf("function_call")}` !== `${idsOf("function_call_result")}`)
      script.rejections.push("A call has no result.");

    if (isGreeting(prompt) || input.at(-1).type === "function_call_result") {
      if (!isGreeting(prompt)) await pass("between steps");
      script.finished.add(prompt);
      return [said(isGreeting(prompt) ? "Hello" : "Done")];
    }

    yield fromProvider({ type: "response.reasoning_summary_text.delta", delta: "Hm" });
    await pass("in reasoning");
    yield { type: "output_text_delta", delta: "One moment" };
    await pass("in text");
    const item = { type: "function_call", call_id: callIdOf(prompt), name: "refund" };
    yield fromProvider({ type: "response.output_item.added", output_index: 1, item });
    await pass("in arguments");
    return [said("One moment"), called(callIdOf(prompt))];
  }

  const refund = (_input, _context, { toolCall, signal }) =>
    working(script, () => script.runTool(toolCall.callId, signal)).then(() => "Refunded");
  return routeOf(respond, [toolOf("refund", refund, { needsApproval: true, errorFunction: null })]);
}

describeRunMatrix("The OpenAI Agents SDK", {
  createServer,
  momentOf: ({ type }) => ({ message: "before the first byte", answers: "just after Allow" })[type],
  connect: connectOpenAiAgents,
});
