import type { ApprovalAnswer } from "@stepfold/core";
import { isRecord } from "@stepfold/core/internal";
import { asFields, type Fields } from "../../writer/fields.ts";
import { elicitationOf, elicitationResult } from "../common/elicitation.ts";
import { SAID_NO, SAID_STOP } from "./call-outcome.ts";
import { updatesFor } from "./consent.ts";
import type { Session } from "./session.ts";

/** The line that answers a permission request or an elicitation. Write it, as JSON, to Claude Code's input. */
export type ClaudeCodeReply = {
  type: "control_response";
  response: {
    subtype: "success";
    request_id: string;
    response:
      | { behavior: "allow"; updatedInput: Fields; updatedPermissions?: Fields[] }
      | { behavior: "deny"; message: string; interrupt?: boolean }
      | { behavior?: never; action: "accept" | "decline" | "cancel"; content?: Fields };
  };
};

export function reply(session: Session, answer: ApprovalAnswer): ClaudeCodeReply {
  const { requestId, decision } = answer;
  const request = session.requests.get(requestId);
  if (!request) throw new Error(`Claude Code has no open permission request "${requestId}".`);

  const isElicitation = request["subtype"] === "elicitation";
  const response = isElicitation
    ? elicitationResult(elicitationOf(request), answer)
    : permission(request, answer);
  session[isElicitation ? "isDismissed" : "isStopping"] =
    decision === "cancel" && session.writer.turn.isOpen;
  return {
    type: "control_response",
    response: { subtype: "success", request_id: requestId, response },
  };
}

function permission(
  request: Fields,
  answer: ApprovalAnswer,
): ClaudeCodeReply["response"]["response"] {
  const { decision, input, reason } = answer;
  const asked = asFields(request["input"]);

  if (decision === "cancel")
    return { behavior: "deny", message: reason || SAID_STOP, interrupt: true };

  if (decision === "respond") {
    const answers = Object.entries(asFields(input)).map(([question, given]) => [
      question,
      Array.isArray(given) ? given.join(", ") : given,
    ]);
    return { behavior: "allow", updatedInput: { ...asked, answers: Object.fromEntries(answers) } };
  }

  if (decision !== "allow") return { behavior: "deny", message: reason || SAID_NO };

  const updatedInput = input ?? asked;
  if (!isRecord(updatedInput)) throw new Error("The edited arguments must be a JSON object.");

  const updatedPermissions = updatesFor(request, answer);
  return updatedPermissions.length > 0
    ? { behavior: "allow", updatedInput, updatedPermissions }
    : { behavior: "allow", updatedInput };
}
