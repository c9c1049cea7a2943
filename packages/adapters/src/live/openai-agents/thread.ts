import { callIdOf } from "../../formats/openai-agents/items.ts";
import { ANSWER, RUN_END } from "../../formats/openai-agents/route-records.ts";
import { asFields, asText, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { closingText } from "../runs/closing.ts";

/** The items that the route itself adds to a history. */
export type OwnItem =
  | { role: "user"; content: string }
  | { type: "function_call"; callId: string; name: string; namespace?: string; arguments: string }
  | {
      type: "function_call_result";
      callId: string;
      name: string;
      status: "completed";
      output: string;
    };

/** What the route keeps of a conversation. */
export type Thread<Item> = {
  /** What the model is sent before the next message. */
  readonly history: readonly (Item | OwnItem)[];
  /** What a page is shown: the user's messages, the runs' items, the answers and the endings. */
  readonly log: readonly unknown[];
  /** The request that began the latest run. */
  readonly runId?: string;
  /** The run that waits for answers, as `RunState.toString` gives it. */
  readonly paused?: { readonly state: string; readonly requestIds: readonly string[] };
};

export const endRecord = (ending: Ending) => ({ type: RUN_END, ...ending });

export const requestIdOf = (item: unknown) => callIdOf(asFields(asFields(item)["rawItem"])) ?? "";

/**
 * The SDK leaves a call with no result out of its history, so the model would not know that it may
 * have run, and would ask for it again. These items tell it, for each such call of the latest turn.
 */
export function closingItems({ history, log }: Thread<unknown>): OwnItem[] {
  const isPrompt = (item: unknown) => asFields(item)["role"] === "user";
  const open = new Map<unknown, Fields>();
  const unallowed = new Set<unknown>();

  for (const record of log.slice(log.findLastIndex(isPrompt) + 1).map(asFields)) {
    const raw = asFields(record["rawItem"]);
    if (record["type"] === ANSWER && record["approved"]) unallowed.delete(record["requestId"]);
    else if (record["type"] === "tool_approval_item") unallowed.add(raw["callId"]);
    else if (raw["type"] === "function_call") open.set(raw["callId"], raw);
    else if (raw["type"] === "function_call_result") open.delete(raw["callId"]);
  }
  for (const item of history.slice(history.findLastIndex(isPrompt) + 1))
    open.delete(asFields(item)["callId"]);

  return [...open].flatMap(([id, raw]): OwnItem[] => {
    const call = { callId: asText(id) ?? "", name: asText(raw["name"]) ?? "" };
    const input = {
      namespace: asText(raw["namespace"]),
      arguments: asText(raw["arguments"]) ?? "",
    };
    const output = closingText(!unallowed.has(id));
    return [
      { type: "function_call", ...call, ...input },
      { type: "function_call_result", ...call, status: "completed", output },
    ];
  });
}
