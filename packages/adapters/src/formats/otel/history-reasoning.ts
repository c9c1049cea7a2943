import { asText } from "../../writer/fields.ts";
import { isAnswer, partsOf, type Message, type Part } from "./messages.ts";
import { inputOf } from "./span-messages.ts";
import type { Span } from "./spans.ts";

const isReasoning = ({ type }: Part) => type === "reasoning";

/** The AI SDK 5 leaves reasoning out of an answer, and has it in the history of the next request. */
export function withReasoningFrom(next: Span, answer: readonly Message[]): readonly Message[] {
  const history = asText(next.attributes["ai.prompt.messages"]);
  if (!history || answer.length === 0 || partsOf(answer).some(isReasoning)) return answer;
  if (!history.includes('"type":"reasoning"')) return answer;

  const input = inputOf(next);
  // Only a request that ends in results is sure to follow from this answer.
  if (input.at(-1)?.role !== "tool") return answer;
  const parts = input.findLast(isAnswer)?.parts.filter(isReasoning) ?? [];
  return [{ role: "assistant", parts, finishReason: undefined }, ...answer];
}
