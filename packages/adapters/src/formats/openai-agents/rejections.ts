import { asFields, asList, type Fields } from "../../writer/fields.ts";
import { callIdOf } from "./items.ts";
import { plain } from "./results.ts";

const rawOf = (item: Fields) => asFields(item["rawItem"] ?? item["raw_item"]);

/**
 * The ids of a tool's calls that a saved state rejected. "Always reject" lists none, and earlier
 * calls may have run. So its calls are known by their result: the app's saved words, or else those
 * that the last call to ask was given.
 */
export function rejectedCalls(name: string, decision: Fields, items: readonly Fields[]) {
  const { rejected, stickyRejectMessage, stickyRejectionMessage } = decision;
  if (rejected !== true) return asList(rejected);

  const calls = items.filter((item) => rawOf(item)["name"] === name);
  const ids = new Set(calls.map((item) => callIdOf(rawOf(item))));
  const results = items
    .filter((item) => item["type"] === "tool_call_output_item" && !item["executionStatus"])
    .map(rawOf)
    .filter((raw) => ids.has(callIdOf(raw)));

  const asked = calls.findLast(({ type }) => type === "tool_approval_item") ?? calls.at(-1);
  const last = results.find((raw) => asked && callIdOf(raw) === callIdOf(rawOf(asked)));
  const words = stickyRejectMessage ?? stickyRejectionMessage ?? plain(last?.["output"]);
  return results.filter(({ output }) => words && plain(output) === words).map(callIdOf);
}
