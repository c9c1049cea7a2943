import type { Attachment, FileChange } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import type { AgentWriter, CallStart } from "../../writer/agent-writer.ts";
import { asAmount, asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import type { ProseKind } from "../../writer/prose-writer.ts";
import { withServer } from "./call-output.ts";
import { statedOutcome } from "./exec-events.ts";

const snake = (word: unknown) => asText(word)?.replace(/[A-Z]/g, "_$&").toLowerCase() ?? "";

/** The items that are calls, under the names that `codex exec` and rollouts give them. */
const CALLS: Record<string, (item: Fields) => CallStart | undefined> = {
  commandExecution: ({ command, cwd, aggregatedOutput }) => ({
    name: "command_execution",
    input: { command, cwd },
    output: aggregatedOutput ?? undefined,
  }),
  fileChange: ({ changes }) => ({ name: "file_change", ...editsOf(changes) }),
  mcpToolCall({ server, tool, arguments: input, result }) {
    const { structuredContent, content } = asFields(result);
    const name = withServer(server, asText(tool) ?? "");
    return { name, input, output: structuredContent ?? content };
  },
  dynamicToolCall: ({ tool, arguments: input, contentItems }) => ({
    name: asText(tool) ?? "",
    input,
    output: contentItems ?? undefined,
  }),
  functionCallOutput: ({ name, output }) => ({ name: asText(name) ?? "", output }),
  collabAgentToolCall: ({ tool, prompt, agentsStates }) => ({
    name: snake(tool),
    input: { prompt },
    output: agentsStates,
  }),
  subAgentActivity: ({ kind, agentPath }) =>
    kind === "started" ? { name: "spawn_agent", input: { name: agentPath } } : undefined,
  webSearch: ({ query, action, results }) => ({
    name: "web_search",
    input: { query, ...asFields(action) },
    output: results ?? undefined,
  }),
  imageView: ({ path }) => ({ name: "view_image", input: { path } }),
  imageGeneration: ({ revisedPrompt, savedPath }) => ({
    name: "image_generation",
    input: { prompt: revisedPrompt },
    output: savedPath,
  }),
  sleep: ({ durationMs }) => ({ name: "sleep", input: { durationMs } }),
};

/** Context that Codex adds, and the marks around a review, whose findings also come as a message. */
const UNSHOWN = new Set<unknown>([
  "hookPrompt",
  "subAgentActivity",
  "enteredReviewMode",
  "exitedReviewMode",
]);

export function callIn(item: Fields): CallStart | undefined {
  return lookUp(CALLS, asText(item["type"]) ?? "")?.(item);
}

/** An added or deleted file's `diff` is its whole text. */
export function editsOf(given: unknown) {
  const edits = asList(given).map(asFields);
  const changes = edits.map(({ path: file, kind, diff }): FileChange => {
    const [path, text] = [asText(file) ?? "", asText(diff)];
    const { type } = asFields(kind);
    if (type === "add") return { path, newText: text };
    return type === "delete" ? { path, oldText: text, newText: "" } : { path, patch: text };
  });

  // The diffs show all but a move or a removal.
  const others = edits.flatMap(({ path, kind }) => {
    const { type, move_path: to } = asFields(kind);
    return to ? { move: path, to } : type === "delete" ? { delete: path } : [];
  });
  const paths = changes.map(({ path }) => path);
  const input = paths.length === 1 ? { path: paths[0] } : { paths };
  return { input: others.length > 0 ? { ...input, others } : input, changes };
}

export function outcomeIn(item: Fields): Outcome {
  const { status, exitCode, success, error, failure, durationMs } = item;
  const word = failure ? "failed" : snake(status);
  const outcome = statedOutcome({ status: word, exit_code: exitCode, success, error });
  // A time that was rounded down to zero says less than the stamps do.
  return { ...outcome, durationMs: asAmount(durationMs) || undefined };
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
