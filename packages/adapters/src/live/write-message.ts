import { AnswerError, answerError, mayHaveArrived } from "@stepfold/core/internal";
import { asFields, asText } from "../writer/fields.ts";

/**
 * Writes to a stream of messages. It gives true if the message was written, and false if the stream
 * failed in a way that leaves that open. It rejects only if the message is known not to have arrived.
 */
export async function writeMessage<Message>(
  writer: WritableStreamDefaultWriter<Message>,
  message: Message,
): Promise<boolean> {
  const wasBroken = writer.desiredSize === null;
  try {
    await writer.write(message);
    return true;
  } catch (error) {
    // A pipe that breaks has carried no whole line, but a request that fails may have been acted on.
    const isPipe = asFields(error)["code"] === "ABORT_ERR";
    if (wasBroken || isPipe || !mayHaveArrived(error)) throw sendError(error);
    return false;
  }
}

export function sendError(cause?: unknown): Error {
  if (cause instanceof AnswerError) return cause;
  return Object.assign(answerError("unreachable", asText(asFields(cause)["message"])), { cause });
}
