import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Writer } from "../../writer/writer.ts";

/** The SDK tells of a call once its response is over. The provider's own events show it being written. */
export class StreamedCalls {
  private readonly writer: Writer;
  /** The calls' ids, by their places in the response. */
  private readonly ids = new Map<unknown, string>();

  constructor(writer: Writer) {
    this.writer = writer;
  }

  /** `delta` is that of a Chat Completions chunk. */
  read(event: Fields, delta: Fields): void {
    const { type, item, output_index: place } = event;
    const { type: itemType, call_id: callId, name } = asFields(item);
    if (type === "response.output_item.added" && itemType === "function_call")
      this.write(place, callId, name);
    else if (type === "response.function_call_arguments.delta")
      this.write(place, undefined, undefined, event["delta"]);

    for (const { index, id, function: called } of asList(delta["tool_calls"]).map(asFields))
      this.write(index, id, asFields(called)["name"], asFields(called)["arguments"]);
  }

  clear(): void {
    this.ids.clear();
  }

  private write(place: unknown, given: unknown, name: unknown, piece?: unknown): void {
    const { writer, ids } = this;
    const id = asId(given);
    if (id && name && !ids.has(place))
      ids.set(place, writer.startCall({ id, name: asText(name) ?? "", isStreaming: true }));
    writer.callInput(ids.get(place) ?? "", asText(piece));
  }
}
