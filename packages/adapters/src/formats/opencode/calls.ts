import type { ApprovalOption } from "@stepfold/core";
import type { AgentWriter } from "../../writer/agent-writer.ts";
import {
  asFields,
  asId,
  asList,
  asNumber,
  asText,
  asTime,
  type Fields,
} from "../../writer/fields.ts";
import type { Outcome } from "../../writer/outcome.ts";
import type { Writer } from "../../writer/writer.ts";

/** Their ids are the replies that the server takes. */
const OPTIONS: readonly ApprovalOption[] = [
  { id: "once", decision: "allow", scope: "once" },
  { id: "always", decision: "allow", scope: "session" },
  { id: "reject", decision: "deny" },
];

/** In an export, an error's text is the only sign of a denial or a stop. */
function outcomeOf({ status, output, error, metadata }: Fields): Outcome {
  if (status === "completed") {
    const exitCode = asNumber(asFields(metadata)["exit"]);
    return { output, exitCode, status: exitCode ? "failed" : undefined };
  }
  const text = asText(error) ?? "";
  if (/^(?:Error: )?The user (?:rejected permission|dismissed)/.test(text))
    return { status: "denied", deniedBy: "user", error: text };
  if (/^(?:Error: )?The user has specified a rule/.test(text))
    return { status: "denied", deniedBy: "policy", error: text };
  return text === "Tool execution aborted"
    ? { status: "cancelled" }
    : { status: "failed", error: text };
}

/** One part is both call and result, and is sent again whenever it changes. Gives the call's id. */
export function writeCall(
  writer: Writer,
  agent: AgentWriter,
  part: Fields,
  isNew: boolean,
): string {
  const id = asId(part["callID"] ?? part["id"]) ?? "";
  const state = asFields(part["state"]);
  const { status, input, metadata, time } = state;
  const { start, end } = asFields(time);
  const isPending = status === "pending";

  writer.at = asTime(start) ?? writer.at;
  if (isNew)
    agent.startCall({
      id,
      name: asText(part["tool"]) ?? "",
      ...(isPending ? { isStreaming: true } : { input }),
    });
  if (isPending || !agent.calls.isOpen(id)) return id;

  // A call reads `running` while it waits for its permission.
  const isHeld = agent.requests.forCall(id) !== undefined;
  if (!isNew)
    agent.callReady(id, {
      input,
      output: asFields(metadata)["output"],
      status: isHeld ? undefined : "running",
    });
  if (status !== "completed" && status !== "error") return id;

  writer.at = asTime(end) ?? writer.at;
  agent.endCall(id, outcomeOf(state));
  return id;
}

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
  if (!option) return;
  const status = option.decision === "allow" ? "allowed" : "denied";
  agent.endRequest(asId(requestID ?? permissionID) ?? "", {
    status,
    optionId: option.id,
    scope: option.scope,
  });
}
