import { asFields, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";
import { callIdOf } from "./items.ts";
import { plain } from "./results.ts";

const rawOf = (item: Fields) => asFields(item["rawItem"] ?? item["raw_item"]);

/** What was decided about a tool's calls. `approved` and `rejected` list ids, or are true for all. */
type Decision = Fields & { readonly name: string; readonly agent?: unknown };

/** A key is a tool's name, or in newer versions a JSON list that ends with it. */
function listed(records: unknown, agent?: unknown): Decision[] {
  return Object.entries(asFields(records)).map(([key, decision]) => {
    const name = asText(asList(parsedOrText(key)).at(-1)) ?? key;
    return { ...camelFields(decision), name, agent };
  });
}

/** Newer versions keep each agent's decisions apart, and those about a hosted MCP server's tools. */
export function decisionsIn(context: unknown): Decision[] {
  const { approvals, functionApprovals, legacyFunctionApprovals, hostedMcpApprovals } =
    camelFields(context);
  const ofAgents = asList(functionApprovals)
    .map(asFields)
    .flatMap((each) => listed(each["approvals"], each["agentIdentity"]));
  const ofPython = asList(hostedMcpApprovals)
    .map(asFields)
    .map(({ decision, identity }) => ({
      ...camelFields(decision),
      name: asText(asFields(identity)["tool_name"]) ?? "",
    }));
  const others = [approvals, legacyFunctionApprovals, hostedMcpApprovals];
  return [...others.flatMap((records) => listed(records)), ...ofAgents, ...ofPython];
}

/** Whether a request was approved, if it has been answered. Its own answer overrides one for all calls. */
export function answerTo({ id, name, agent }: Fields, decisions: readonly Decision[]) {
  const lists = (ids: unknown) => asList(ids).includes(id);
  const own = decisions.find(({ approved, rejected }) => lists(approved) || lists(rejected));
  if (own) return lists(own["approved"]);

  const standing = decisions.filter(
    (each) => each.name === name && (each.agent ?? agent) === agent,
  );
  if (standing.some(({ approved }) => approved === true)) return true;
  return standing.some(({ rejected }) => rejected === true) ? false : undefined;
}

/**
 * The ids of the calls that asked and then did not run. From schema 1.17 on, the JavaScript SDK marks
 * the results of those that did. Other results may lack the mark too, as in a state that was upgraded.
 */
export function unmarkedCalls(version: unknown, items: readonly Fields[]) {
  const [major = 0, minor = 0] = (asText(version) ?? "").split(".").map(Number);
  if (major <= 1 && minor < 17) return [];

  const asked = new Set(
    items.filter(({ type }) => type === "tool_approval_item").map((item) => callIdOf(rawOf(item))),
  );
  return items
    .filter((item) => rawOf(item)["type"] === "function_call_result" && !item["executionStatus"])
    .map((item) => callIdOf(rawOf(item)))
    .filter((id) => asked.has(id));
}

/** The ids of the calls that a guardrail kept from running. Each has its words as a result. */
export function blockedCalls(guardrailResults: unknown, items: readonly Fields[]) {
  const words = new Set(
    asList(guardrailResults).flatMap((result) => {
      const { behavior } = asFields(asFields(result)["output"]);
      return asText(asFields(behavior)["message"]) ?? [];
    }),
  );
  if (words.size === 0) return [];
  return items
    .map(rawOf)
    .filter(({ output }) => words.has(asText(plain(output)) ?? ""))
    .map(callIdOf);
}

/**
 * The ids of a tool's calls that a saved state rejected. "Always reject" lists none, and earlier
 * calls may have run. So its calls are known by their result: the app's saved words, or else those
 * that the last call to ask was given.
 */
export function rejectedCalls(decision: Decision, items: readonly Fields[]) {
  const { name, rejected, stickyRejectMessage, stickyRejectionMessage } = decision;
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
