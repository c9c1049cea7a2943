import { failureOf, reasonFor } from "../../writer/endings.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { CANCELLED, INTERRUPTED, UNKNOWN } from "../../writer/turn-tracker.ts";
import { blocksOf, textOf } from "../anthropic/content.ts";
import { errorEnding, stopEnding } from "../anthropic/endings.ts";
import { usageOf } from "../anthropic/usage.ts";
import type { Session } from "./session.ts";
import { SYNTHETIC } from "./thread.ts";
import { readCommandOutput } from "./user-lines.ts";

/** What Claude Code puts in the model's mouth to keep the roles alternating. */
const FILLERS = new Set(["No response requested.", "(no content)"]);

export function readAssistant(session: Session, line: Fields): void {
  const { thread } = session;
  const message = asFields(line["message"]);
  const { content } = message;

  if (line["error"] || line["isApiErrorMessage"] === true)
    return readApiError(session, line["error"], message);
  if (message["model"] === SYNTHETIC && FILLERS.has(textOf(content))) return;

  session.speak();
  if (line["local_command_source"]) return readCommandOutput(session, line, textOf(content));

  retract(session, line["supersedes"]);
  thread.open(message);
  const subagentModel = !session.isMain && asId(message["model"]);
  if (subagentModel) session.costs.subagentModels.add(subagentModel);

  const blocks = blocksOf(content);
  const ids = blocks.map((block) => thread.readBlock(block));
  if (!session.isSaved) session.written.set(session.uuid, ids);
  for (const { id, name, input } of blocks) {
    const { prompt, plan } = asFields(input);
    const markdown = name === "ExitPlanMode" && asText(plan);
    if (name === "Task" || name === "Agent") session.tasks.link(prompt, id);
    // A proposed plan has to be read before it is approved.
    if (markdown)
      thread.out.put({ type: "plan", id: `proposal:${asId(id)}`, entries: [], markdown });
  }

  const endsInText = blocks.at(-1)?.["type"] === "text";
  session.hasText ||= endsInText && session.isMain;

  // Many versions save no `stop_reason`. Then text that nothing follows is the answer, whole or not.
  const unstated = endsInText && message["stop_reason"] !== "tool_use" ? UNKNOWN : INTERRUPTED;
  session.expect(line["aborted"] === true ? CANCELLED : (stopEnding(message) ?? unstated));
}

export function readStreamEvent(session: Session, line: Fields): void {
  const { thread, writer } = session;
  const event = asFields(line["event"]);

  switch (event["type"]) {
    case "message_start":
      session.speak();
      return thread.open(asFields(event["message"]));
    case "content_block_start":
    case "content_block_delta":
      session.enter();
      session.hasText ||= session.isMain && "text" in asFields(event["delta"]);
      return thread.stream(event);
    case "content_block_stop":
      return thread.stream(event);
    case "message_delta":
      if (writer.turn.isOpen && session.isMain) writer.usageSoFar(usageOf(event["usage"]));
      return session.expect(stopEnding(asFields(event["delta"])) ?? INTERRUPTED);
    case "message_stop":
      return thread.out.endProse();
    case "error":
      return session.expect(errorEnding(asFields(event["error"])));
  }
}

/** Removes what the named lines wrote: a response that was refused, or could not be parsed. */
export function retract({ written, writer }: Session, uuids: unknown): void {
  for (const uuid of asList(uuids))
    for (const id of written.get(uuid) ?? []) if (id !== undefined) writer.remove(id);
}

/** A failed request is saved as an assistant message, but the model never said it. */
function readApiError(session: Session, code: unknown, saved: Fields): void {
  const message = textOf(saved["content"]);
  const reason = reasonFor(saved["stop_reason"] === "refusal" ? "refusal" : asText(code));

  session.enter();
  // The agent carries on past its output limit, so that one is shown only if it ends the turn.
  if (reason === "max-tokens" || reason === "refused") return session.expect({ reason, message });
  session.notice("error", message);
  session.expect(failureOf({ code, message }));
}
