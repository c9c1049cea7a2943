import { readableName, wordsOf } from "./name-words.ts";
import { verbIn } from "./verbs.ts";

/** What a tool's name says. */
export type ToolName = {
  /** The name without its MCP server, in words: "Create invoice". */
  readonly label: string;
  /** The MCP server, or the namespace that stands before the verb. */
  readonly server?: string;
  /** In English, as in "look up". Missing where the name has none that is known. */
  readonly verb?: string;
  /** The words that go after the verb: "invoice". */
  readonly object?: string;
};

/** The ways in which clients join a server to its tool. `mcp_a_b_c` does not say where they part. */
const MCP_NAMES = [
  /^mcp__(.+)__(.+)$/i,
  /^mcp--(.+)--(.+)$/i,
  /^mcp[.:/](?:(.+)[.:/])?(.+)$/i,
  /^mcp[_-]()(.+)$/i,
  /^(.+?)_{2,3}([^_].*)$/,
];

/** What model providers put before every function. */
const NO_NAMESPACE = /^(?:functions?|tools?|default_api)[.:]/;

/** Products that lead their tools' names. `git_commit` commits, but it does not commit git. */
const PRODUCTS =
  /^(?:api|brave|browser|docker|exa|firecrawl|git|github|gitlab|gmail|helm|jira|kubectl|kubernetes|linear|notion|playwright|puppeteer|slack|stripe|tavily)$/;

/** A name that ends so asks about something: `refund_policy` refunds nothing. */
const INFORMATION =
  /^(?:amount|analytics|count|data|date|details?|eligibility|estimate|history|id|info|information|limits?|list|logs?|metrics|options|polic(?:y|ies)|preview|rates?|reasons?|reports?|requests|results?|rules|state|stats|status|summary|times?|total|transcript|types?)$/;

const PARTICLE = /^(?:up|out|back|on|off)$/;

/** Parts an MCP server's name from its tool's. */
export function splitServer(name: string): { server?: string; tool: string } {
  const whole = name.slice(0, 200).replace(NO_NAMESPACE, "");
  const match = /\s/.test(whole)
    ? undefined
    : MCP_NAMES.map((each) => each.exec(whole)).find(Boolean);
  return { server: match?.[1]?.replace(/^claude_ai_/, "") || undefined, tool: match?.[2] ?? whole };
}

/** Where the verb stands among the lower-case words of a name, or -1. */
function findVerb(words: readonly string[]): number {
  const uses = words.map((word) => verbIn(word)?.use);
  const last = words.length - 1;
  const informs = last > 0 && INFORMATION.test(words[last] ?? "");
  const [first] = uses;
  if (first === "always" || first === "operation") return 0;

  // In `pull_request_read` and `order_create`, the surer verb wins over the first word.
  const later = uses.findIndex((use, at) => {
    if (use !== "operation") return use === "always";
    if (at < last) return !informs || at < last - 1;
    // `orders_list` lists orders, but `price_list`, `test_run` and `data_set` are things.
    return words[at] === "list"
      ? words[at - 1]?.endsWith("s")
      : !/^(?:run|set)$/.test(words[at] ?? "");
  });
  // `post_update` may post an update or update a post.
  if (later === 1 && last === 1 && first === "leading" && words[1] === "update") return -1;
  if (later !== -1) return later;

  const isSingular = last > 0 && !/[^s]s$/.test(words[last] ?? "");
  return !informs && (first === "leading" || (first === "seldom" && isSingular)) ? 0 : -1;
}

/** The verb at the start of some words, with all that belongs to it, and how many words that is. */
function takeVerb([first = "", second = "", third = ""]: readonly string[]): [string, number] {
  const verb = verbIn(first)?.verb ?? first;
  const other = /^(?:and|or)$/.test(second) && verbIn(third)?.verb;
  if (other) return [`${verb} ${second} ${other}`, 3];
  if (verb === "wait" && second && !/^(?:for|until)$/.test(second)) return ["wait for", 1];
  return PARTICLE.test(second) ? [`${verb} ${second}`, 2] : [verb, 1];
}

function sentenceOf(tool: string, server = "") {
  const isProduct = (word = "") =>
    PRODUCTS.test(word.toLowerCase()) ||
    (word !== "" && word.toLowerCase() === server.toLowerCase());
  const segments = tool.replace(/look[_-]?up/i, (word) => word.charAt(0) + "ookup").split(/[./:]+/);
  const words = wordsOf(segments.pop() ?? "");
  const before = segments.map((segment) => wordsOf(segment).join(" "));
  if (words.length > 1 && isProduct(words[0])) {
    before.push(...words.splice(0, 1));
  }

  // `web_search_exa` names its product last, and `getWeatherTool` says only that it is a tool.
  const end = words.length > 2 ? (words.at(-1)?.toLowerCase() ?? "") : "";
  if (end === "tool" || end === "mcp") words.pop();
  else if (words[0] === "web" && PRODUCTS.test(end)) before.push(...words.splice(-1));

  const lower = words.map((word) => word.toLowerCase());
  const at = findVerb(lower);
  if (at === -1) return undefined;

  const [verb, length] = takeVerb(lower.slice(at));
  const after = words.slice(at + length);
  if (at > 0) before.push(words.slice(0, at).join(" "));

  // A verb that comes last acts on what stands before it: `invoice_create`, `issues.list`.
  const isLast = after.length === 0 && !PRODUCTS.test(before.at(-1)?.toLowerCase() ?? "");
  const object = isLast ? (before.pop() ?? "") : after.join(" ");
  // `get_me` is about the user, and "Got me" would not say so.
  return object === "me" ? undefined : { verb, object, namespace: before.join(" ") };
}

/** Reads a name in any case style. It takes a word for the verb only where that is a safe reading. */
export function readToolName(name: string): ToolName {
  const { server, tool } = splitServer(name);
  const label = readableName(tool);

  // A name with spaces is already a phrase, whose dots and capitals mean what they say.
  const isIdentifier = /^[\p{L}\d_./:-]+$/u.test(tool);
  const { verb, object, namespace = "" } = (isIdentifier && sentenceOf(tool, server)) || {};
  const isRepeated = server?.toLowerCase().includes(namespace.toLowerCase());
  const tag = isRepeated ? server : [server, namespace].filter(Boolean).join(" ");

  return { label, server: tag || undefined, verb, object };
}
