import type { ApprovalChoice, Question } from "@stepfold/core";
import { asFields, type Fields } from "../../writer/fields.ts";
import { formAnswers, formValue, questionsOf } from "./form.ts";
import type { Verdict } from "../../writer/outcome.ts";

// MCP's way of asking the user, which ACP and Claude Code both pass on: a form, or a page to open.

export type Elicitation = { readonly mode: unknown; readonly schema: unknown };

export const elicitationOf = ({ mode, requestedSchema: schema }: Fields) => ({ mode, schema });

export type ElicitationResult = { action: "accept" | "decline" | "cancel"; content?: Fields };

/** Without a form, the request is only to be accepted or declined. */
function formOf({ mode, schema }: Elicitation): Fields | undefined {
  const form = asFields(schema);
  const hasFields = Object.keys(asFields(form["properties"])).length > 0;
  return mode !== "url" && hasFields ? form : undefined;
}

export function elicitationQuestions(elicitation: Elicitation): Question[] | undefined {
  const form = formOf(elicitation);
  return form && questionsOf(form, "");
}

/** It throws where an answer does not fit its question. */
export function elicitationResult(
  elicitation: Elicitation,
  { decision, input }: ApprovalChoice,
): ElicitationResult {
  if (decision === "cancel") return { action: "cancel" };
  if (decision === "deny") return { action: "decline" };
  if (elicitation.mode === "url") return { action: "accept" };

  const form = formOf(elicitation);
  return { action: "accept", content: asFields(form && formValue(form, "", input)) };
}

/** Reads a result back. One that cannot be understood leaves the request expired. */
export function elicitationVerdict(elicitation: Elicitation, { action, content }: Fields): Verdict {
  const form = formOf(elicitation);
  if (action === "accept")
    return { status: "allowed", response: form && formAnswers(form, content) };
  return {
    status: action === "decline" ? "denied" : action === "cancel" ? "cancelled" : "expired",
  };
}
