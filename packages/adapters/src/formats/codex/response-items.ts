import type { PlanEntry } from "@stepfold/core";
import { digest, lookUp } from "@stepfold/core/internal";
import { contentText } from "../common/content-parts.ts";
import { asFields, asId, asList, asText, parsedOrText, type Fields } from "../../writer/fields.ts";
import { hostedStatus } from "../common/hosted-status.ts";
import {
  CANCELLED,
  COMPLETED,
  INTERRUPTED,
  UNKNOWN,
  type Ending,
} from "../../writer/turn-tracker.ts";
import { hasContent } from "../../writer/unread-records.ts";
import { outcomeOf, spawnOutcome, withServer } from "./call-output.ts";
import { changesInPatch, patchIn } from "./patches.ts";
import { promptIn } from "./prompt.ts";
import type { Run } from "./run.ts";
import { readUserCommand } from "./user-command.ts";

/** Reads what the model was sent and what it answered. A legacy rollout holds nothing else. */
export function readResponseItem(run: Run, item: Fields): void {
  const type = asText(item["type"]) ?? "message";

  if (type === "message") {
    checkParts(run, item["content"]);
    if (item["role"] === "user") readUser(run, item);
    else if (item["role"] === "assistant") readAssistant(run, item);
    else if (!INSTRUCTING.has(item["role"]) && hasContent(item)) run.unread.add(item["role"]);
  } else if (type === "reasoning") readReasoning(run, item);
  else if (type.endsWith("_call")) readCall(run, item, type);
  else if (type.endsWith("_output")) readOutput(run, item);
  else if (!UNSHOWN.has(type)) run.skipUnknown("an item", type);
}

/** Codex's own state. A compaction is shown by its `compacted` line. */
const UNSHOWN = new Set(["ghost_snapshot", "compaction", "compaction_summary", "other"]);
const INSTRUCTING = new Set<unknown>(["system", "developer"]);
const PART = /^(?:(?:input_|output_)?text|input_(?:image|file|audio))$/;

function checkParts(run: Run, content: unknown): void {
  for (const part of asList(content)) {
    const { type } = asFields(part);
    if (!PART.test(asText(type) ?? "")) run.skipUnknown("a part of its message", type);
  }
}

function readUser(run: Run, { content, id }: Fields): void {
  if (readUserCommand(run, contentText(content))) return;

  const prompt = promptIn(content);
  if (!prompt) {
    if (contentText(content).startsWith("<turn_aborted>")) run.step(CANCELLED);
    return;
  }

  // In a turn whose end will be marked, a further message only steers it.
  if (!run.isMarked) run.settle();
  run.enter();
  run.turn.touch(run.at);

  const madeId = `${run.nextId()}:${digest(prompt.text.slice(0, 100))}`;
  run.emit({ type: "user", id: asId(id) ?? madeId, ...prompt, at: run.at });
}

const PHASE_ENDINGS: Record<string, Ending> = { commentary: INTERRUPTED, final_answer: COMPLETED };

function readAssistant(run: Run, item: Fields): void {
  run.enter();
  run.say(asId(item["id"]) ?? run.nextId(), contentText(item["content"]));
  run.step(lookUp(PHASE_ENDINGS, asText(item["phase"]) ?? "") ?? UNKNOWN);
}

function readReasoning(run: Run, item: Fields): void {
  const id = asId(item["id"]) ?? run.nextId();
  const texts = new Set<string>();

  run.enter();
  for (const part of asList(item["summary"]).concat(asList(item["content"]))) {
    const text = asText(asFields(part)["text"]);
    if (!text || texts.has(text)) continue;
    run.reason(`${id}:${texts.size}`, text);
    texts.add(text);
  }
  if (texts.size === 0 && item["encrypted_content"])
    run.emit({ type: "reasoning-redacted", id, at: run.at });
  run.step(INTERRUPTED);
}

/** An item's own `status` only says that the model finished writing it, unless the provider ran it. */
const HOSTED = new Set(["web_search_call", "image_generation_call"]);

function readCall(run: Run, item: Fields, type: string): void {
  const callId = asId(item["call_id"] ?? item["id"]) ?? run.nextId();
  const namespace = asText(item["namespace"]);
  const server = namespace?.startsWith("mcp__") && namespace;
  const name = withServer(server, asText(item["name"]) ?? type);
  const given = item["arguments"];
  const input =
    typeof given === "string" ? parsedOrText(given) : (given ?? item["input"] ?? item["action"]);

  const patch = patchIn(name, input);
  const edit = patch ? ({ kind: "edit", changes: changesInPatch(patch) } as const) : undefined;

  run.enter();
  run.step(INTERRUPTED);
  if (HOSTED.has(type)) {
    // It is saved once it is over, so when it began is unknown.
    const status = hostedStatus(item);
    run.emit({ type: "tool-start", callId, name, input });
    run.emit({ type: "tool-end", callId, status, at: run.at });
    return;
  }

  run.emit({ type: "tool-start", callId, name, input, ...edit, at: run.at });
  run.openCalls.set(callId, {});
  run.processes.noteCall(callId, asFields(input));
  if (name === "spawn_agent") run.spawns.add(callId);
  if (name === "update_plan") readPlan(run, asFields(input));
}

function readOutput(run: Run, item: Fields): void {
  const callId = asId(item["call_id"]);
  if (callId === undefined) return;

  // An event's word on the outcome counts where the output itself says nothing of a failure.
  const stated = run.openCalls.get(callId);
  const read = (run.spawns.delete(callId) ? spawnOutcome : outcomeOf)(
    item["output"] ?? item["tools"],
  );
  const status = stated?.status === "denied" ? "denied" : (read.status ?? stated?.status);
  const exitCode = read.exitCode ?? stated?.exitCode;

  if (!run.openCalls.delete(callId) && run.turn.stage === "unused") run.enter();
  const ends = run.processes.endsOf(callId, item["output"], { ...read, status, exitCode });
  for (const end of ends) run.emit({ type: "tool-end", ...end, at: run.at });

  if (status === "cancelled") run.step(CANCELLED);
  else run.step(status === "denied" ? { reason: "tool-denied" } : INTERRUPTED);
}

const PLAN_STATUSES: Record<string, PlanEntry["status"]> = {
  in_progress: "in-progress",
  completed: "completed",
};

function readPlan(run: Run, { plan, explanation }: Fields): void {
  if (!Array.isArray(plan)) return;

  const entries = plan.map(asFields).map(({ step, status }) => ({
    text: asText(step) ?? "",
    status: lookUp(PLAN_STATUSES, asText(status) ?? "") ?? "pending",
  }));
  const markdown = asText(explanation);
  run.emit({ type: "upsert", item: { type: "plan", id: "plan", entries, markdown } });
}
