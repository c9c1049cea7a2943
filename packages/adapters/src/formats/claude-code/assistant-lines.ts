import type { EndReason } from "@stepfold/core";
import { lookUp } from "@stepfold/core/internal";
import { blocksOf, textOf } from "../anthropic/content.ts";
import { errorEnding, stopEnding } from "../anthropic/endings.ts";
import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, INTERRUPTED, UNKNOWN, type Ending } from "../../writer/turn-tracker.ts";
import { showProposal } from "./plans.ts";
import type { Line, Session } from "./session.ts";
import { SYNTHETIC } from "./thread.ts";
import { readCommandOutput } from "./user-lines.ts";

/** What Claude Code puts in the model's mouth to keep the roles alternating. */
const FILLERS = new Set(["No response requested.", "(no content)"]);

export function readAssistant(session: Session, line: Line): void {
  const { fields, thread } = line;
  const message = asFields(fields["message"]);
  const { content } = message;

  if (fields["error"] || fields["isApiErrorMessage"] === true)
    return readApiError(session, line, textOf(content));
  if (message["model"] === SYNTHETIC && FILLERS.has(textOf(content))) return;

  session.speak(line);
  if (fields["local_command_source"]) return readCommandOutput(session, line, textOf(content));

  retract(session, fields["supersedes"]);
  thread.begin(message);

  const blocks = blocksOf(content);
  const ids = blocks.map((block) => thread.write(block)).filter((id) => id !== undefined);
  if (!line.isSaved) session.written.set(line.uuid, ids);
  for (const block of blocks) showProposal(thread, block);

  const endsInText = blocks.at(-1)?.["type"] === "text";
  session.hasText ||= endsInText && thread === session.main;
  session.step(line, fields["aborted"] === true ? CANCELLED : endingAfter(message, endsInText));
}

/** Many versions save no `stop_reason`. Then text that nothing follows is the answer, whole or not. */
function endingAfter(message: Fields, endsInText: boolean): Ending {
  return (
    stopEnding(message) ??
    (endsInText && message["stop_reason"] !== "tool_use" ? UNKNOWN : INTERRUPTED)
  );
}

export function readStreamEvent(session: Session, line: Line): void {
  const { thread } = line;
  const event = asFields(line.fields["event"]);

  switch (event["type"]) {
    case "message_start":
      session.speak(line);
      thread.begin(asFields(event["message"]));
      return session.step(line, INTERRUPTED);
    case "content_block_start":
    case "content_block_delta":
      session.enter(line);
      session.hasText ||= thread === session.main && "text" in asFields(event["delta"]);
      thread.stream(event);
      return session.step(line, INTERRUPTED);
    case "content_block_stop":
      return thread.stream(event);
    case "message_delta":
      if (!session.turn.isOpen) return;
      thread.count(event["usage"], true);
      return session.step(line, stopEnding(asFields(event["delta"])) ?? INTERRUPTED);
    case "message_stop":
      return thread.writer.out.endProse();
    case "error":
      return session.step(line, errorEnding(asFields(event["error"])));
  }
}

/** Removes what the named lines wrote: a response that was refused, or could not be parsed. */
export function retract(session: Session, uuids: unknown): void {
  for (const uuid of asList(uuids))
    for (const id of session.written.get(uuid) ?? []) session.emit({ type: "remove", id });
}

const ERRORS: Record<string, EndReason> = {
  rate_limit: "rate-limited",
  max_output_tokens: "max-tokens",
};

/** Older versions give no code, only these words. */
const ERROR_TEXTS: readonly (readonly [RegExp, EndReason])[] = [
  [/^API Error: 429|^Claude AI usage limit reached|^[\w -]{1,30} limit reached ∙/, "rate-limited"],
  [/^(?:API Error: )?Request timed out/, "timeout"],
];

/** A failed request is saved as an assistant message, but the model never said it. */
function readApiError(session: Session, line: Line, message: string): void {
  const isRefusal = asFields(line.fields["message"])["stop_reason"] === "refusal";
  if (isRefusal) {
    session.enter(line);
    return session.step(line, { reason: "refused", message });
  }

  const reason =
    lookUp(ERRORS, asText(line.fields["error"]) ?? "") ??
    ERROR_TEXTS.find(([pattern]) => pattern.test(message))?.[1] ??
    "error";

  session.enter(line);
  // The agent carries on past its output limit, so that one is shown only if it ends the turn.
  if (reason !== "max-tokens") session.notice(line, "error", message);
  session.step(line, { reason, message });
}
