import type { FileChange } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { textOf } from "../anthropic/content.ts";
import { asAmount, asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import { tagContent, withoutTrailingBlocks } from "../common/tagged-text.ts";

export const STOPPED: Outcome = { status: "cancelled" };
const BY_USER: Outcome = { status: "denied", deniedBy: "user" };
const BY_POLICY: Outcome = { status: "denied", deniedBy: "policy" };

/** Why a call did not run. A host's own prompt counts as a "rule", so that names nobody. */
const REFUSAL_KINDS: Record<string, Outcome> = {
  "user-rejected": BY_USER,
  "automode-blocked": BY_POLICY,
  "automode-unavailable": BY_POLICY,
  "automode-parsing-error": BY_POLICY,
  "permission-rule": { status: "denied" },
  interrupted: STOPPED,
  cancelled: STOPPED,
};

/** What this adapter tells the model where the user gave no reason. */
export const SAID_NO = "The user said no.";
export const SAID_STOP = "The user stopped the run.";

const STOCK_REFUSAL =
  /^The user doesn't want to (?:proceed with this tool use|take this action right now)/;
const USER_REASON = /(?:following reason for the rejection|the user said):/;

/** Where no kind is given, only the wording tells a refusal from a failure. */
const REFUSAL_TEXTS: readonly (readonly [RegExp, Outcome])[] = [
  [STOCK_REFUSAL, BY_USER],
  [/^\[Request interrupted by user/, STOPPED],
  [
    /^Claude requested permissions to |^Permission to use \S\S* [^]{0,2000}?been (?:auto-)?denied/,
    BY_POLICY,
  ],
];

const REMINDERS = new Set(["system-reminder"]);

/** How a call went, from its result block and what the line says beside it. */
export function callOutcome(block: Fields, details: Fields, refusalKind: unknown): Outcome {
  const { content } = block;

  if (block["is_error"] !== true && !refusalKind) {
    const output =
      typeof content === "string" ? withoutTrailingBlocks(content, REMINDERS) : content;
    const status = details["interrupted"] === true ? "interrupted" : undefined;
    return { status, output, changes: changesOf(details), ...ownDuration(details) };
  }

  const text = withoutTrailingBlocks(textOf(content), REMINDERS);
  const error = (text.startsWith("<tool_use_error>") && tagContent(text, "tool_use_error")) || text;
  if (error === SAID_NO || error === SAID_STOP) return error === SAID_NO ? BY_USER : STOPPED;

  const refusal =
    lookUp(REFUSAL_KINDS, asText(refusalKind) ?? "") ??
    REFUSAL_TEXTS.find(([pattern]) => pattern.test(error))?.[1];

  if (refusal === STOPPED) return refusal;
  if (refusal) return { ...refusal, error: reasonIn(error) };

  const exitCode = /^Exit code (\d{1,10})\b/.exec(error)?.[1];
  return { error, exitCode: exitCode === undefined ? undefined : Number(exitCode) };
}

/** The stock wording is addressed to the model. Only the reason after it is worth showing. */
function reasonIn(text: string): string | undefined {
  if (!STOCK_REFUSAL.test(text)) return text;

  const lead = USER_REASON.exec(text);
  return lead ? text.slice(lead.index + lead[0].length).trim() : undefined;
}

/** The lines' stamps include any wait for permission, and a tool's own figure does not. */
function ownDuration(details: Fields): Outcome | undefined {
  const seconds = asAmount(details["durationSeconds"]);
  const durationMs =
    asAmount(details["durationMs"] ?? details["totalDurationMs"]) ??
    (seconds && Math.round(seconds * 1000));
  return durationMs === undefined ? undefined : { durationMs };
}

function changesOf(details: Fields): FileChange[] | undefined {
  const path = asText(details["filePath"]);
  if (path === undefined) return undefined;

  const hunks = asList(details["structuredPatch"]);
  if (hunks.length > 0) return [{ path, patch: hunks.map(asFields).map(hunkText).join("\n") }];

  const newText = details["type"] === "create" ? asText(details["content"]) : undefined;
  return newText === undefined ? undefined : [{ path, newText }];
}

function hunkText(hunk: Fields): string {
  const range = (side: string) => `${asId(hunk[`${side}Start`])},${asId(hunk[`${side}Lines`])}`;
  const lines = asList(hunk["lines"]).map(asText);
  return `@@ -${range("old")} +${range("new")} @@\n${lines.join("\n")}`;
}
