import { lookUp } from "@stepfold/core/internal";
import type { EndReason } from "@stepfold/core";
import { failureOf } from "../../writer/endings.ts";
import { asFields, asText } from "../../writer/fields.ts";
import { COMPLETED, INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import { endRecord, requestIdOf, type Thread } from "./thread.ts";

/** What the route needs of a `StreamedRunResult`. */
export type StreamedRun<Item> = AsyncIterable<unknown> & {
  readonly completed: Promise<void>;
  readonly history: readonly Item[];
  readonly interruptions: readonly unknown[];
  readonly state: { toString(): string };
};

const ERRORS: Record<string, EndReason> = {
  MaxTurnsExceededError: "max-iterations",
  ModelRefusalError: "refused",
  InputGuardrailTripwireTriggered: "refused",
  OutputGuardrailTripwireTriggered: "refused",
  ToolInputGuardrailTripwireTriggered: "refused",
  ToolOutputGuardrailTripwireTriggered: "refused",
};

/** A provider's event repeats the request, with the agent's instructions, which are not for the page. */
const PRIVATE = new Set(["instructions", "prompt", "tools", "metadata"]);

function shownEvent(event: unknown): string {
  return JSON.stringify(event, (key, value: unknown) => (PRIVATE.has(key) ? undefined : value));
}

/** An item's `output` and `customData` are the app's own. What the model is told is in `rawItem`. */
function shownItem(item: unknown) {
  const { type, rawItem, executionStatus = null } = asFields(item);
  return type === "tool_call_output_item" ? { type, rawItem, executionStatus } : { type, rawItem };
}

type Relay<Item> = {
  readonly start: () => Promise<StreamedRun<Item>>;
  readonly signal: AbortSignal;
  /** Takes one line of JSON for the page. */
  readonly write: (line: string) => void;
  readonly onError: (error: unknown) => string | void;
};

/** Passes a run on to the page, all but its ending, and gives the thread as the run leaves it. */
export async function relay<Item>(
  thread: Thread<Item>,
  { start, signal, write, onError }: Relay<Item>,
): Promise<Thread<Item>> {
  const log = [...thread.log];
  let run: StreamedRun<Item> | undefined;

  function note(item: unknown): void {
    log.push(shownItem(item));
    write(JSON.stringify(log.at(-1)));
  }

  function ended(ending: Ending, changes?: Partial<Thread<Item>>): Thread<Item> {
    const { history } = run ?? thread;
    return { ...thread, history, log: [...log, endRecord(ending)], ...changes };
  }

  try {
    run = await start();
    for await (const event of run) {
      const { type, item } = asFields(event);
      if (type === "raw_model_stream_event") write(shownEvent(event));
      else if (item && asFields(item)["type"] !== "tool_approval_item") note(item);
    }
    // A tool that ignores its signal would keep a stopped run from completing.
    if (signal.aborted) return ended(INTERRUPTED);
    await run.completed;

    // These include the requests of agents that run as tools, which the stream leaves out.
    const { interruptions, state } = run;
    if (interruptions.length === 0) return ended(COMPLETED);
    const paused = { state: state.toString(), requestIds: interruptions.map(requestIdOf) };
    interruptions.forEach(note);
    return ended(UNKNOWN, { paused });
  } catch (error) {
    if (signal.aborted) return ended(INTERRUPTED);
    const name = asText(asFields(error)["name"]) ?? "";
    const reason = lookUp(ERRORS, name) ?? failureOf(error).reason;
    const ending = { reason, message: onError(error) ?? undefined };

    // A message that a guardrail refused must not reach the model along with the next one.
    if (name !== "InputGuardrailTripwireTriggered") return ended(ending);
    return ended(ending, { history: thread.history.slice(0, -1) });
  }
}
