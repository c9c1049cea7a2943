import { callIdOf, isGreeting } from "../../testing/scripted-run.ts";
import { describeRunMatrix, working } from "../runs/testing/run-matrix.ts";
import { connectAdk } from "./connect.ts";
import { createAdkRoute } from "./route.ts";
import { answeredIn } from "./session.ts";
import { agentOf, apiServerOf, called, partial, reply, toolOf } from "./testing/scripted-agent.ts";

function createServer(script) {
  // After an error in a step with a call, ADK calls the model again. The provider is still down then.
  let outage;
  const pass = (moment, signal) => script.pass(moment, signal).catch(goDown);
  function goDown(error) {
    outage = error;
    throw error;
  }

  async function* respond(contents, signal) {
    if (outage) throw outage;
    const parts = contents.flatMap((content) => content.parts);
    const said = contents.flatMap((content) => (content.role === "user" ? content.parts : []));
    const prompt = said.findLast(({ text }) => text).text;
    const idsOf = (key) => parts.flatMap((part) => part[key]?.id ?? []);
    if (`${idsOf("functionCall")}` !== `${idsOf("functionResponse")}`)
      script.rejections.push("A call has no result.");

    if (isGreeting(prompt) || idsOf("functionResponse").includes(callIdOf(prompt))) {
      if (!isGreeting(prompt)) await pass("between steps", signal);
      script.finished.add(prompt);
      return yield reply({ text: isGreeting(prompt) ? "Hello" : "Done" });
    }

    const [thought, text] = [{ text: "Hm", thought: true }, { text: "One moment" }];
    yield partial(thought);
    await pass("in reasoning", signal);
    yield partial(text);
    await pass("in text", signal);
    // ADK gives a call whole, so "in arguments" is the moment before it asks about that call.
    yield reply(thought, text, called(callIdOf(prompt)));
  }

  const refund = toolOf("refund", async (_input, { functionCallId, abortSignal }) => {
    await script.runTool(functionCallId, abortSignal).catch(goDown);
    return "Refunded";
  });
  const beforeToolCallback = ({ context }) => pass("in arguments", context.abortSignal);
  // ADK would make a result of the tool's error. The fault is one that ends the run.
  const afterToolCallback = () => outage && Promise.reject(outage);
  const agent = agentOf(respond, { tools: [refund], beforeToolCallback, afterToolCallback });
  const fetch = apiServerOf(agent, (work) => {
    outage = undefined;
    return working(script, work);
  });
  return createAdkRoute({ url: "http://127.0.0.1", fetch });
}

function momentOf({ newMessage }) {
  if (!newMessage) return undefined;
  return answeredIn(newMessage).length > 0 ? "just after Allow" : "before the first byte";
}

describeRunMatrix("ADK", {
  createServer,
  momentOf,
  connect: (options) => connectAdk({ ...options, appName: "shop", userId: "ann" }),
});
