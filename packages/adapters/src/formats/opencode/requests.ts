import type { ApprovalOption, Question } from "@stepfold/core";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";

/** Their ids are the replies that the server takes. */
const OPTIONS: readonly ApprovalOption[] = [
  { id: "once", decision: "allow", scope: "once" },
  { id: "always", decision: "allow", scope: "session" },
  { id: "reject", decision: "deny" },
];

export function ask(agent: AgentWriter, request: Fields): void {
  const { id, tool, callID, permission, type, patterns, pattern, metadata, always, title } =
    request;
  const call = agent.calls.get(asId(asFields(tool)["callID"] ?? callID));
  const name = asText(permission ?? type);
  const covered = asList([patterns ?? pattern].flat()).flatMap((each) => asText(each) ?? []);
  const requestId = asId(id);
  if (!requestId || agent.requests.get(requestId)) return;

  agent.ask(requestId, {
    ...(call ? { callId: call.id } : { toolName: name, input: metadata }),
    // A permission may be about something other than the tool, such as a folder outside the project.
    message:
      asText(title) ?? (name && name !== call?.name ? `${name}: ${covered.join(", ")}` : undefined),
    options: OPTIONS,
    grants: asList(always).map((rule) => ({
      optionId: "always",
      kind: "rule",
      text: asText(rule) ?? "",
    })),
    acceptsReason: true,
  });
}

export function answer(
  agent: AgentWriter,
  { requestID, permissionID, reply, response }: Fields,
): void {
  const option = OPTIONS.find(({ id }) => id === (reply ?? response));
  const requestId = asId(requestID ?? permissionID) ?? "";
  // A request that a stopped run left behind is cleared with a rejection, which denies nothing.
  if (!option || (option.decision === "deny" && !agent.requests.get(requestId))) return;
  const status = option.decision === "allow" ? "allowed" : "denied";
  agent.endRequest(requestId, {
    status,
    optionId: option.id,
    scope: option.scope,
  });
}

/** A question has no id, so its place stands for one. */
function questionOf(given: unknown, place: number): Question {
  const { question, options, multiple, custom } = asFields(given);
  const choices = asList(options)
    .map(asFields)
    .map(({ label, description }) => ({
      value: asText(label) ?? "",
      description: asId(description),
    }));
  const text = asText(question) ?? "";
  if (choices.length === 0) return { id: `${place}`, text };
  return { id: `${place}`, text, choices, multiple: multiple === true, freeText: custom !== false };
}

export function askQuestions(agent: AgentWriter, { id, questions, tool }: Fields): void {
  const requestId = asId(id);
  if (!requestId || agent.requests.get(requestId)) return;
  const callId = agent.calls.get(asId(asFields(tool)["callID"]))?.id;
  agent.ask(requestId, { callId, questions: asList(questions).map(questionOf) });
}

/** Without `answers`, the questions were dismissed. */
export function answerQuestions(agent: AgentWriter, { requestID, answers }: Fields): void {
  const requestId = asId(requestID) ?? "";
  if (!answers) {
    if (agent.requests.get(requestId)) agent.endRequest(requestId, { status: "denied" });
    return;
  }
  const picked = asList(answers).map(asList);
  const entries = picked.map((labels, place) => [place, labels.length === 1 ? labels[0] : labels]);
  agent.endRequest(requestId, { status: "allowed", response: Object.fromEntries(entries) });
}
