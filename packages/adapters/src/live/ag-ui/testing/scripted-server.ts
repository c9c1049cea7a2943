import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { asFields, asList, asText, parsedOrText, type Fields } from "../../../writer/fields.ts";
import {
  callIdOf,
  Halt,
  isGreeting,
  type Moment,
  type ScriptedRun,
} from "../../../testing/scripted-run.ts";
import {
  asks,
  finished,
  paused,
  result,
  says,
  started,
} from "../../../formats/ag-ui/testing/events.ts";

// An AG-UI server over a scripted model. It is as strict as the protocol about interrupts, and its
// model is as strict as a provider about the history.

/** Why a provider would refuse these messages. The call that is being resumed needs no result yet. */
function faultsOf(messages: readonly Fields[], resumed: string | undefined): string[] {
  const faults: string[] = [];
  const open = new Set<unknown>();

  for (const { role, content, toolCalls, toolCallId } of messages) {
    if (role === "tool" && !open.delete(toolCallId)) faults.push("a result has no call");
    if (role === "tool" || role === "reasoning") continue;

    if (open.size > 0) faults.push("a call has no result");
    if (!content && asList(toolCalls).length === 0) faults.push("a message is empty");
    for (const call of asList(toolCalls).map(asFields)) {
      const text = asText(asFields(call["function"])["arguments"]) ?? "";
      if (parsedOrText(text) === text) faults.push("arguments are not JSON");
      open.add(call["id"]);
    }
  }
  open.delete(resumed);
  return open.size > 0 ? [...faults, "the last call has no result"] : faults;
}

export async function startScriptedServer(script: ScriptedRun) {
  /** The call that the thread has paused on. */
  let waiting: string | undefined;
  let count = 0;

  async function respond(input: Fields, response: ServerResponse): Promise<void> {
    const closing = new AbortController();
    response.on("close", () => closing.abort());
    const pass = (moment: Moment) => script.pass(moment, closing.signal);

    function write(...events: (Fields | Fields[])[]): void {
      if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of events.flat()) response.write(`data: ${JSON.stringify(event)}\n\n`);
    }

    const messages = asList(input["messages"]).map(asFields);
    const prompt = asText(messages.findLast(({ role }) => role === "user")?.["content"]) ?? "";
    const toolCallId = callIdOf(prompt);
    const [entry] = asList(input["resume"]).map(asFields);
    const isAnswer = entry?.["status"] === "resolved";

    async function ask(): Promise<void> {
      const [thought, messageId] = [`thought-${++count}`, `message-${count}`];
      write(
        { type: "REASONING_MESSAGE_START", messageId: thought, role: "reasoning" },
        { type: "REASONING_MESSAGE_CONTENT", messageId: thought, delta: "A refund" },
      );
      await pass("in reasoning");
      write(
        { type: "REASONING_MESSAGE_END", messageId: thought },
        says(messageId, "On it").slice(0, 2),
      );
      await pass("in text");
      write(
        { type: "TEXT_MESSAGE_END", messageId },
        { type: "TOOL_CALL_START", toolCallId, toolCallName: "refund", parentMessageId: messageId },
        { type: "TOOL_CALL_ARGS", toolCallId, delta: '{"amount":' },
      );
      await pass("in arguments");
      if (closing.signal.aborted || response.socket?.destroyed) return;

      waiting = toolCallId;
      write(
        { type: "TOOL_CALL_ARGS", toolCallId, delta: "5}" },
        { type: "TOOL_CALL_END", toolCallId },
        paused(asks(toolCallId)),
      );
    }

    function finish(text: string): void {
      write(says(`message-${++count}`, text), finished());
      script.finished.add(prompt);
    }

    const isApproved = asFields(entry?.["payload"])["approved"] === true;
    try {
      await pass(isAnswer ? "just after Allow" : "before the first byte");
      write(started());

      // An answer is taken even twice, so that only the client keeps a tool from running again.
      if (!isAnswer && entry?.["interruptId"] !== (waiting && asks(waiting).id))
        throw new Error(entry ? "Unknown interrupt" : "An interrupt was left out of the resume");
      waiting = undefined;

      const faults = faultsOf(messages, isAnswer ? toolCallId : undefined);
      script.rejections.push(...faults);
      if (faults[0]) throw new Error(faults[0]);

      if (isGreeting(prompt)) finish("Hello");
      // The stream stays open at the card, so that it can break there.
      else if (!isAnswer) return await ask();
      else {
        if (isApproved) await script.runTool(toolCallId, closing.signal);
        write(result(toolCallId, isApproved ? "Refunded" : "Denied"));
        await pass("between steps");
        finish("Done");
      }
    } catch (error) {
      const order = error instanceof Halt ? error.order : undefined;
      const { message } = asFields(error);

      if (response.headersSent) write({ type: "RUN_ERROR", message, code: String(order ?? "") });
      else if (typeof order === "number") {
        // As behind a proxy, a 500 does not mean that nothing was done.
        if (order === 500 && isAnswer) waiting = undefined;
        if (order === 500 && isApproved) await script.runTool(toolCallId, closing.signal);
        response.writeHead(order).write(String(message));
      }
    }
    response.end();
  }

  const server = createServer((request, response) => {
    script.working++;
    void json(request)
      .then((input) => respond(asFields(input), response))
      .catch(() => response.destroy())
      .finally(() => script.working--);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${Number(asFields(server.address())["port"])}` };
}
