import type { FileChange, ToolKind } from "@stepfold/core";
import { isRecord, lookUp, outputText, patched } from "@stepfold/core/internal";
import type { CallFacts } from "../../writer/agent-writer.ts";
import {
  argumentsOf,
  asFields,
  asId,
  asList,
  asNumber,
  asText,
  type Fields,
} from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { wordedStatus } from "../common/worded-failure.ts";

// What each kind of call item says about its input and its result.

/** OpenAI runs these, and puts the result in the call's own item. */
const HOSTED = new Set([
  "web_search_call",
  "file_search_call",
  "code_interpreter_call",
  "image_generation_call",
  "mcp_call",
]);

const CLIENT = new Set([
  "function_call",
  "custom_tool_call",
  "computer_call",
  "local_shell_call",
  "apply_patch_call",
  "mcp_approval_request",
]);

export function isCall(type: string): boolean {
  return type.endsWith("_call") || type === "program" || type === "mcp_approval_request";
}

export function isResult(type: string): boolean {
  return type.endsWith("_output");
}

/** A call of a new kind is hosted if it has no `call_id` by which a result could name it. */
export function holdsResult(item: Fields, type: string): boolean {
  return HOSTED.has(type) || (!CLIENT.has(type) && !("call_id" in item));
}

/** For the client's calls, `completed` means only that the model has finished writing them. */
export function isRunByClient(item: Fields, type: string): boolean {
  if (type === "shell_call") return asFields(item["environment"])["type"] !== "container_reference";
  return CLIENT.has(type) || item["execution"] === "client";
}

const ACTION_KINDS: Record<string, ToolKind> = { open_page: "fetch", find_in_page: "search" };

export function callFacts(item: Fields): CallFacts {
  const { action, operation, queries, code, revised_prompt: prompt } = item;
  if ("arguments" in item) return { input: argumentsOf(item["arguments"]) };
  if (isRecord(operation)) return { input: operation, changes: changesOf(operation) };

  if (isRecord(action)) {
    const { sources: _sources, ...input } = action;
    return { input, kind: lookUp(ACTION_KINDS, asText(action["type"]) ?? "") };
  }
  if (queries) return { input: { queries } };
  if (code) return { input: { code } };
  if (prompt) return { input: { prompt } };
  return { input: item["input"] ?? item["actions"] ?? undefined };
}

function changesOf({ path, diff }: Fields): FileChange[] | undefined {
  if (typeof path !== "string") return undefined;
  return [typeof diff === "string" ? { path, patch: diff } : { path }];
}

/** A warning about a computer call. The call's output must acknowledge it. */
export type SafetyCheck = { id: string; code?: string; message?: string };

export function safetyChecksOf(item: Fields): SafetyCheck[] {
  return asList(item["pending_safety_checks"])
    .map(asFields)
    .map(({ id, code, message }) =>
      patched<SafetyCheck>(
        { id: asId(id) ?? "" },
        { code: asText(code), message: asText(message) },
      ),
    );
}

/** The result in an item of its own. Its `completed` may say only that the item is whole. */
export function separateResult(item: Fields, type: string, toolName: string | undefined): Outcome {
  const output = item["output"] ?? item["result"] ?? item["tools"] ?? undefined;
  if (type === "shell_call_output" && Array.isArray(output)) return shellResult(output);
  if (item["status"] === "failed") return { status: "failed", output, error: asText(output) };

  const isFlagless = type === "function_call_output" || type === "custom_tool_call_output";
  const worded = isFlagless ? wordedStatus(output, toolName) : undefined;
  return {
    status: worded ?? (item["status"] === "incomplete" ? "interrupted" : undefined),
    output,
  };
}

function shellResult(commands: readonly unknown[]): Outcome {
  const outcomes = commands.map((command) => asFields(asFields(command)["outcome"]));
  const codes = outcomes.flatMap((outcome) => asNumber(outcome["exit_code"]) ?? []);
  const exitCode = codes.find((code) => code !== 0) ?? codes[0];
  const timedOut = outcomes.some((outcome) => outcome["type"] === "timeout");

  return {
    status: timedOut || exitCode ? "failed" : "succeeded",
    output: commands.flatMap((command) => outputText(command) || []).join("\n"),
    error: timedOut ? "timeout" : undefined,
    exitCode,
  };
}
