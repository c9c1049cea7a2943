import type { Usage } from "@stepfold/core";
import type { Adapter, AdapterOptions } from "../../writer/adapter.ts";
import { Blocks } from "../../writer/blocks.ts";
import { defineFormat } from "../../writer/define-format.ts";
import { failureOf, reasonFor } from "../../writer/endings.ts";
import {
  asAmount,
  asFields,
  asId,
  asList,
  asText,
  parsedOrText,
  type Fields,
} from "../../writer/fields.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import { usageReader } from "../../writer/usage-reader.ts";
import { COMPLETED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import type { Writer } from "../../writer/writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { readEnding } from "../common/noted-ending.ts";
import { ItemWriter } from "./items.ts";
import { rejectedCalls } from "./rejections.ts";
import { ANSWER, RUN_END } from "./route-records.ts";

const EVENT = /^(?:raw_model_stream|raw_response|run_item_stream|agent_updated_stream)_event$/;

function detect(record: unknown): 0 | 1 | 2 {
  const fields = asFields(record);
  const type = asText(fields["type"]) ?? "";
  if (EVENT.test(type) || (type.endsWith("_item") && ("rawItem" in fields || "raw_item" in fields)))
    return 2;
  if ("$schemaVersion" in fields && ("generatedItems" in fields || "generated_items" in fields))
    return 2;
  if (/^function_call(?:_result)?$/.test(type) && "callId" in fields) return 2;
  if (type !== "message" && type !== "reasoning" && type !== "hosted_tool_call") return 0;
  return "providerData" in fields ? 2 : fields["role"] === "user" ? 1 : 0;
}

const tokensOf = usageReader({
  input: ["inputTokens"],
  output: ["outputTokens"],
  cacheRead: ["cached"],
  inputHasCache: true,
  zeroIsUnknown: true,
});

/** A total lists the cached tokens of each request. */
function usageOf(reported: unknown): Usage | undefined {
  const usage = camelFields(reported);
  const cached = [usage["inputTokensDetails"]]
    .flat()
    .reduce((sum: number, each) => sum + (asAmount(asFields(each)["cached_tokens"]) ?? 0), 0);
  return tokensOf({ ...usage, cached });
}

const GUARDRAILS = ["input", "output", "toolInput", "toolOutput"];

/** A guardrail that trips ends the run, also once the model has given its final output. */
function guardrailEnding(state: Fields): Ending | undefined {
  const results = GUARDRAILS.flatMap((kind) => asList(state[`${kind}GuardrailResults`]));
  const tripped = results.map(asFields).find(({ output }) => {
    const { tripwireTriggered, behavior } = asFields(output);
    const { type } = asFields(behavior);
    return tripwireTriggered === true || type === "throwException" || type === "raise_exception";
  });
  return tripped && { reason: "refused", message: asText(asFields(tripped["guardrail"])["name"]) };
}

function read(writer: Writer) {
  const items = new ItemWriter(writer);
  const calls = new Blocks(writer);
  /** How the provider said that its latest response fell short. Its items come after that. */
  let shortfall: Ending | undefined;

  function startResponse(response: unknown): void {
    writer.modelCall({ model: asText(asFields(response)["model"]) });
    items.streamed.clear();
    calls.clear();
    items.isInResponse = true;
    shortfall = undefined;
  }

  function stream(kind: ProseKind, delta: unknown): void {
    if (!delta) return;
    items.streamed.add(kind);
    writer.write(kind, asText(delta));
  }

  /** The SDK tells of a call once its response is over. The provider's own events show it being written. */
  function streamCall(place: unknown, given: unknown, { name, arguments: piece }: Fields): void {
    const id = asId(given);
    if (id && name && !calls.get(place)) calls.openCall(place, { id, name: asText(name) ?? "" });
    calls.append(place, piece);
  }

  /** The provider's own event: of the Responses API, or a Chat Completions chunk. */
  function readProvider(event: Fields): void {
    const { type, output_index: place } = event;
    const { type: itemType, call_id: callId, name } = asFields(event["item"]);
    const response = asFields(event["response"]);
    const choice = asFields(asList(event["choices"])[0]);
    const reason = reasonFor(
      asText(choice["finish_reason"] ?? asFields(response["incomplete_details"])["reason"]),
    );

    if (
      type === "response.reasoning_summary_text.delta" ||
      type === "response.reasoning_text.delta"
    )
      stream("reasoning", event["delta"]);
    else if (type === "response.reasoning_summary_part.done") writer.endProse();
    else if (type === "response.output_item.added" && itemType === "function_call")
      streamCall(place, callId, { name });
    else if (type === "response.function_call_arguments.delta") calls.append(place, event["delta"]);
    else if (type === "response.failed" || type === "error")
      shortfall = failureOf(response["error"] ?? event["error"] ?? event);
    else stream("reasoning", asFields(choice["delta"])["reasoning"]);

    for (const call of asList(asFields(choice["delta"])["tool_calls"]).map(asFields))
      streamCall(call["index"], call["id"], asFields(call["function"]));
    if (reason) shortfall = { reason };
  }

  function readRaw(data: Fields): void {
    switch (data["type"]) {
      case "response_started":
        return startResponse(asFields(data["providerData"])["response"] ?? data["providerData"]);
      case "response.created":
        return startResponse(data["response"]);
      case "output_text_delta":
      case "response.output_text.delta":
        return stream("text", data["delta"]);
      case "response_done":
      case "response.completed":
        return writer.usageSoFar(usageOf(asFields(data["response"])["usage"]));
      default:
        return readProvider(asFields(data["event"] ?? data));
    }
  }

  /** A run stops without a word when it needs an approval. */
  function close(ending = shortfall): void {
    const isAsking = writer.requests.size > 0;
    if (writer.turn.isOpen)
      writer.endTurn(ending ?? (isAsking ? UNKNOWN : undefined), { waits: isAsking });
    shortfall = undefined;
    items.streamed.clear();
    items.isInResponse = false;
  }

  function readEnd(ending: Ending): void {
    if (ending.reason === "cancelled") writer.endTurn(ending);
    close(ending.reason === "completed" ? (shortfall ?? ending) : ending);
  }

  function readState(state: Fields): void {
    const {
      originalInput: input,
      generatedItems,
      currentStep,
      context,
      pendingAgentToolRuns,
    } = state;
    const { usage, approvals } = asFields(context);
    const generated = asList(generatedItems).map(asFields);
    items.marksExecution ||= generated.some((item) => "executionStatus" in item);
    // The JavaScript SDK marks results from schema 1.17 on. Python's keys are in snake_case.
    const [major = 0, minor = 0] = (asText(state["$schemaVersion"]) ?? "").split(".").map(Number);
    items.marksExecution ||=
      (major > 1 || minor >= 17) && generated.some((item) => item["rawItem"]);
    for (const [name, decision] of Object.entries(asFields(approvals)))
      for (const id of rejectedCalls(name, camelFields(decision), generated))
        items.rejected.add(id);

    for (const item of typeof input === "string"
      ? [{ role: "user", content: input }]
      : asList(input))
      items.write(asFields(item));
    for (const item of generated) items.write(item);

    // An agent that is used as a tool, and waits for an approval, is saved whole under `tool:callId`.
    for (const [key, saved] of Object.entries(asFields(pendingAgentToolRuns))) {
      const parentId = writer.calls.open().find(({ id }) => key.endsWith(`:${id}`))?.id;
      const agent = writer.agent({ parentId });
      for (const item of asList(asFields(parsedOrText(asText(saved) ?? ""))["generatedItems"]))
        items.write(asFields(item), agent);
    }

    const { type, data } = asFields(currentStep);
    for (const item of asList(asFields(data)["interruptions"]))
      items.write({ ...asFields(item), type: "tool_approval_item" });
    // A state may be saved once it has been given its answers, and before it is run again.
    for (const { requestId, callId } of writer.requests.all()) {
      const { approved, rejected } = asFields(
        asFields(approvals)[writer.calls.get(callId)?.name ?? ""],
      );
      const covers = (ids: unknown) => ids === true || asList(ids).includes(requestId);
      if (covers(approved) || covers(rejected))
        items.answer({ requestId, approved: covers(approved) });
    }
    writer.usage(usageOf(usage));
    close(guardrailEnding(state) ?? (type === "next_step_final_output" ? COMPLETED : undefined));
  }

  return {
    writer,
    push(record: unknown) {
      const fields = asFields(record);
      const { type } = fields;
      if (type === "raw_model_stream_event" || type === "raw_response_event")
        readRaw(asFields(fields["data"]));
      else if (type === "run_item_stream_event") items.write(asFields(fields["item"]));
      else if (type === RUN_END) readEnd(readEnding(fields) ?? UNKNOWN);
      else if (type === ANSWER) items.answer(fields);
      else if ("$schemaVersion" in fields) readState(camelFields(fields));
      else if (!type && !fields["role"])
        writer.skip("it is neither an event, an item nor a run's state");
      else if (type !== "agent_updated_stream_event") items.write(fields);
    },
    end: () => close(),
  };
}

export const openAiAgentsFormat = defineFormat({ name: "openai-agents", detect, read });

/** Reads the OpenAI Agents SDK: a run's stream, its saved `RunState`, and a session's items. */
export function createOpenAiAgentsAdapter(options?: AdapterOptions): Adapter {
  return openAiAgentsFormat.createAdapter(options);
}
