import type { ApprovalChoice } from "@stepfold/core";
import type { Fields } from "../records/fields.ts";
import type { Call } from "./calls.ts";
import type { Interrupt, Request } from "./interrupts.ts";
import { CANCELLED } from "./message.ts";

/** What to run a paused graph with: pass it as `command`, or to `new Command`. */
export type LangGraphCommand = {
  readonly resume?: unknown;
  readonly update?: Record<string, unknown>;
};

const CANCELLATION: Fields = {
  status: "error",
  content: "The user cancelled this call before it finished.",
  additional_kwargs: { [CANCELLED]: true },
};

export function checkChoice(request: Request, choice: ApprovalChoice): void {
  if (request.encode(choice) === undefined)
    throw new Error(`The agent does not accept "${choice.decision}" as an answer to this request.`);
}

/** Each interrupt's resume value, or undefined while one of their requests has no answer. */
export function responsesOf(
  interrupts: Iterable<Interrupt>,
  choiceOf: (requestId: string) => ApprovalChoice | undefined,
): Map<string | undefined, unknown> | undefined {
  const responses = new Map<string | undefined, unknown>();

  for (const { id, requests, join } of interrupts) {
    const parts = requests.map(({ requestId, encode }) => {
      const choice = choiceOf(requestId);
      return choice && encode(choice);
    });
    if (parts.includes(undefined)) return undefined;
    responses.set(id, join(parts));
  }
  return responses;
}

/** By id where there are ids: a bare `false` or `""` would not count as an answer. */
export function resumeCommand(responses: Map<string | undefined, unknown>): LangGraphCommand {
  return { resume: responses.get(undefined) ?? Object.fromEntries(responses) };
}

/**
 * A rejection would send the graph back to its model. This leaves it paused, and gives each open
 * call a result, without which providers refuse the thread's next message. Finished calls'
 * results are written again, since the next message discards those of a step that was paused.
 */
export function cancelCommand(
  calls: readonly Call[],
  messagesKey: string,
): LangGraphCommand | undefined {
  if (calls.every(({ result }) => result)) return undefined;

  const results = calls.map(({ id: callId, name, result = CANCELLATION }) => {
    const { id, status, content, artifact, additional_kwargs } = result;
    return {
      type: "tool",
      tool_call_id: callId,
      name,
      id,
      status,
      content,
      artifact,
      additional_kwargs,
    };
  });
  return { update: { [messagesKey]: results } };
}
