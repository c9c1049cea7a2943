import { asId, asText, type Fields } from "../../writer/fields.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import type { Writer } from "../../writer/writer.ts";
import type { Answer, Prose } from "./answer.ts";

/** Where chunks are written, with the unfinished parts by the ids that their chunks have. */
export type Reading = Record<ProseKind, Map<string, Prose>> & {
  readonly writer: Writer;
  answer: Answer;
};

type Write = (reading: Reading, id: string, chunk: Fields) => void;

function startProse(reading: Reading, kind: ProseKind, id: string, chunk: Fields): Prose {
  const prose = reading.answer.startProse(kind, chunk["providerMetadata"]);
  reading[kind].set(id, prose);
  return prose;
}

/** They forgive a missing start, which a bad line may cost. */
const proseChunks = (kind: ProseKind): Record<string, Write> => ({
  [`${kind}-start`]: (reading, id, chunk) => void startProse(reading, kind, id, chunk),
  [`${kind}-delta`](reading, id, chunk) {
    const delta = asText(chunk["delta"]);
    if (delta === undefined) return reading.writer.skip(`a "${kind}-delta" chunk has no "delta"`);
    reading.answer.write(reading[kind].get(id) ?? startProse(reading, kind, id, chunk), delta);
  },
  [`${kind}-end`](reading, id, chunk) {
    const prose = reading[kind].get(id);
    reading[kind].delete(id);
    if (prose) reading.answer.endProse(prose, chunk["citations"]);
  },
});

const startCall: Write = ({ answer }, id, chunk) =>
  answer.startCall(
    id,
    asText(chunk["toolName"]) ?? "",
    chunk,
    chunk["type"] !== "tool-input-start",
  );

const CALL_CHUNKS: Record<string, Write> = {
  "tool-input-start": startCall,
  "tool-input-available": startCall,
  "tool-input-delta"({ answer: { out } }, id, chunk) {
    if (out.calls.isOpen(id)) out.callInput(id, asText(chunk["inputTextDelta"]));
  },
  "tool-input-error"(reading, id, chunk) {
    startCall(reading, id, chunk);
    reading.answer.calls.fail(id, chunk["errorText"]);
  },
  "tool-output-available": ({ answer }, id, chunk) => answer.calls.output(id, chunk),
  "tool-output-error": ({ answer }, id, chunk) => answer.calls.fail(id, chunk["errorText"]),
  "tool-output-denied": ({ answer }, id) => answer.out.endCall(id, { status: "denied" }),
};

const REQUEST_CHUNKS: Record<string, Write> = {
  "tool-approval-request"({ answer, writer }, id, chunk) {
    const callId = asId(chunk["toolCallId"]);
    if (callId === undefined) writer.skip('a "tool-approval-request" chunk has no "toolCallId"');
    else answer.ask(callId, id, chunk);
  },
  "tool-approval-response": ({ answer }, id, { approved, reason }) =>
    answer.calls.answer(id, approved === true, reason),
};

const namedBy = (key: string, chunks: Record<string, Write>) =>
  Object.entries(chunks).map(([type, write]) => [type, { key, write }] as const);

/** The chunks that carry content. `key` is the field by which each names what it is about. */
export const CONTENT_CHUNKS = new Map([
  ...namedBy("id", { ...proseChunks("text"), ...proseChunks("reasoning") }),
  ...namedBy("toolCallId", CALL_CHUNKS),
  ...namedBy("approvalId", REQUEST_CHUNKS),
]);
