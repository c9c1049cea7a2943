import { asFields, type Fields } from "../../writer/fields.ts";

function converseDelta(delta: Fields): Fields {
  switch (delta["type"]) {
    case "textDelta":
      return { text: delta["text"] };
    case "toolUseInputDelta":
      return { toolUse: delta };
    case "reasoningContentDelta":
      return { reasoningContent: delta };
    case "citationsDelta":
      return { citationsContent: delta };
    default:
      return { [String(delta["type"])]: delta };
  }
}

/** Strands for TypeScript mirrors the Converse stream under other names. This gives them back. */
export function converseEvent(event: Fields): Fields | undefined {
  switch (event["type"]) {
    case "modelMessageStartEvent":
      return { messageStart: event };
    case "modelContentBlockStartEvent":
      return { contentBlockStart: { start: { toolUse: event["start"] } } };
    case "modelContentBlockDeltaEvent":
      return { contentBlockDelta: { delta: converseDelta(asFields(event["delta"])) } };
    case "modelContentBlockStopEvent":
      return { contentBlockStop: event };
    case "modelMessageStopEvent":
      return { messageStop: event };
    case "modelMetadataEvent":
      return { metadata: event };
    default:
      return undefined;
  }
}

/** Events that only repeat others, or mark a stage. */
export const REPEATS =
  /^(?:(?:before|after)\w\w*|contentBlock|modelMessage|initialized|multiAgent(?:Initialized|Handoff))Event$|^multiagent_handoff$/;

/** The same, in Strands for Python. */
export const PYTHON_REPEATS = [
  "start",
  "start_event_loop",
  "delta",
  "data",
  "current_tool_use",
  "reasoning",
  "complete",
  "stop",
  "event_loop_throttled_delay",
];
