import type { Attachment } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { AgentWriter, CallStart } from "../../writer/agent-writer.ts";
import { asAmount, asFields, asList, asNumber, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import { camelFields } from "../common/camel-fields.ts";
import { outcomeOf, withServer } from "./call-output.ts";
import { changeOf } from "./patches.ts";

// The items of a thread, in the app-server's spelling. `codex exec` and rollouts have the same ones.

const snake = (word: unknown) =>
  asText(word)
    ?.replace(/\B[A-Z]/g, "_$&")
    .toLowerCase() ?? "";

/** The items that are calls. One that gives no name is named after its type. */
const CALLS: Record<string, (item: Fields) => Partial<CallStart> | undefined> = {
  command_execution: ({ command, cwd, aggregatedOutput: output }) => ({
    input: cwd === undefined ? { command } : { command, cwd },
    output,
  }),
  file_change: ({ changes }) => editsOf(changes),
  mcp_tool_call({ server, tool = "mcp_tool_call", arguments: input, result }) {
    const { structuredContent, content } = camelFields(result);
    const name = withServer(server, asText(tool) ?? "");
    return { name, input, output: structuredContent ?? content };
  },
  dynamic_tool_call: ({ tool, arguments: input, contentItems: output }) => ({
    name: asText(tool),
    input,
    output,
  }),
  function_call_output: ({ name, output }) => ({ name: asText(name), output }),
  collab_tool_call: collaboration,
  collab_agent_tool_call: collaboration,
  sub_agent_activity: ({ kind, agentPath }) =>
    kind === "started" ? { name: "spawn_agent", input: { name: agentPath } } : undefined,
  web_search: ({ query, action, results: output }) => ({
    input: { query, ...asFields(action) },
    output,
  }),
  image_view: ({ path }) => ({ name: "view_image", input: { path } }),
  image_generation: ({ revisedPrompt: prompt, savedPath: output }) => ({
    input: { prompt },
    output,
  }),
  sleep: ({ durationMs }) => ({ input: { durationMs } }),
};

function collaboration({ tool, prompt = null, agentsStates: output }: Fields) {
  return { name: snake(tool) || undefined, input: { prompt }, output };
}

/** Context that Codex adds, and the marks around a review, whose findings also come as a message. */
const UNSHOWN = new Set<unknown>([
  "hookPrompt",
  "subAgentActivity",
  "enteredReviewMode",
  "exitedReviewMode",
]);

export function callIn(item: Fields): CallStart | undefined {
  const type = snake(item["type"]);
  const call = lookUp(CALLS, type)?.(camelFields(item));
  return call && { ...call, name: call.name ?? type };
}

export function editsOf(given: unknown) {
  const edits = asList(given).map(asFields);
  const changes = edits.map(({ path, kind, diff }) => changeOf(path, asFields(kind)["type"], diff));

  // The diffs show all but a move or a removal.
  const others = edits.flatMap(({ path, kind }) => {
    const { type, move_path: to } = asFields(kind);
    return to ? { move: path, to } : type === "delete" ? { delete: path } : [];
  });
  const paths = changes.map(({ path }) => path);
  const input = paths.length === 1 ? { path: paths[0] } : { paths };
  return { input: others.length > 0 ? { ...input, others } : input, changes };
}

/** The outcome that a finished item states. */
export function statedOutcome(item: Fields): Outcome {
  const status = item["failure"] ? "failed" : snake(item["status"]);
  const exitCode = asNumber(item["exitCode"] ?? item["exit_code"]);
  const error = asText(asFields(item["error"])["message"]);

  if (status === "declined") return { status: "denied" };
  // At the end of a turn, Codex closes the items that never finished just as they are.
  if (status === "in_progress" || status === "interrupted") return { status: "interrupted" };

  // An MCP call that the user refused or stopped is reported as failed, in Codex's own words.
  const refusal = outcomeOf(error);
  if (refusal.status === "denied" || refusal.status === "cancelled") return refusal;

  const hasFailed = status === "failed" || item["success"] === false || error !== undefined;
  return { status: hasFailed || exitCode ? "failed" : "succeeded", exitCode, error };
}

/** Writes a finished item that is neither a call nor the user's. False if its type is not known. */
export function writeItem(out: AgentWriter, id: string, item: Fields): boolean {
  const { type, text } = item;

  if (type === "agentMessage") finish(out, "text", id, text);
  else if (type === "plan") out.put({ type, id, entries: [], markdown: asText(text) });
  else if (type === "contextCompaction") out.notice("info", "", { id, kind: "compaction" });
  else if (type !== "reasoning") return UNSHOWN.has(type);
  else
    for (const list of ["summary", "content"] as const)
      for (const [index, part] of asList(item[list]).entries())
        finish(out, type, thoughtId(id, list, index), part);
  return true;
}

/** Reasoning is a list of summaries and a list of raw thoughts. Each entry is an item of its own. */
export function thoughtId(itemId: unknown, list: "summary" | "content", index: unknown): string {
  return `${asText(itemId)}:${list}:${asAmount(index) ?? 0}`;
}

function finish(out: AgentWriter, kind: ProseKind, id: string, text: unknown): void {
  if (out.textOf(id) === undefined) return out.whole(kind, asText(text), id);
  out.restate(kind, id, asText(text));
  out.endProse(id);
}

export function promptOf(input: unknown): { text: string; attachments?: Attachment[] } {
  const parts = asList(input).map(asFields);
  const text = parts.flatMap((part) => asText(part["text"]) ?? []).join("\n\n");
  const attachments = parts
    .filter(({ type }) => type !== "text")
    .map(({ name, path, fileId, url }) => ({
      name: asText(name ?? path ?? fileId),
      url: asText(url),
    }));
  return attachments.length > 0 ? { text, attachments } : { text };
}
