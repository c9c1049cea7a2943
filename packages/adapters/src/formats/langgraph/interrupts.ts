import type { ApprovalChoice, ApprovalOption, ApprovalRequest } from "@stepfold/core";
import { digest, isRecord, jsonText } from "@stepfold/core/internal";
import { asFields, asId, asList, asText, type Fields } from "../../writer/fields.ts";
import { formValue, isForm, questionsOf } from "../common/form.ts";

/** One card. An interrupt makes one or several. */
export type Request = {
  readonly requestId: string;
  readonly callId?: string;
  /** Set on a graph's own question: a node's next question takes the place of its last. */
  readonly asker?: string;
  readonly card: ApprovalRequest;
  /** This request's part of the resume value. Undefined where the graph allows no such answer. */
  readonly encode: (choice: ApprovalChoice) => unknown;
};

export type Interrupt = {
  /** Older servers give none. */
  readonly id: string | undefined;
  readonly requests: readonly Request[];
  /** Makes the resume value of its requests' parts. */
  readonly join: (parts: unknown[]) => unknown;
};

type Action = { readonly name: string | undefined; readonly args: unknown };

const APPROVE: ApprovalOption = { id: "approve", decision: "allow" };
const REJECT: ApprovalOption = { id: "reject", decision: "deny" };
const RESPONSE = "response";

const first = (parts: unknown[]) => parts[0];

function actionOf(fields: Fields): Action {
  const name = asId(fields["name"] ?? fields["action_name"] ?? fields["action"]);
  return { name, args: fields["args"] ?? fields["arguments"] };
}

/** Offers just the decisions that the graph allows. */
function reviewCard(action: Action, description: unknown, allowed: unknown[]): ApprovalRequest {
  // The middleware's default description goes on to repeat the call, which the card shows anyway.
  const [message = ""] = asText(description)?.split(`\n\nTool: ${action.name}\nArgs: `) ?? [];
  const call = { toolName: action.name, input: action.args };
  const allows = allowed.includes("approve") || allowed.includes("edit");
  const rejects = allowed.includes("reject");

  if (!allows && allowed.includes("respond"))
    return {
      ...call,
      questions: [{ id: RESPONSE, text: message }],
      required: !rejects || undefined,
    };
  return {
    ...call,
    message: message || undefined,
    options: allows && rejects ? undefined : [allows ? APPROVE : REJECT],
    acceptsReason: rejects || undefined,
    acceptsEdit: allowed.includes("edit") || undefined,
  };
}

function responseOf({ input }: ApprovalChoice): string | undefined {
  return asText(input) ?? asText(asFields(input)[RESPONSE]);
}

/** A decision of `humanInTheLoopMiddleware`. */
function decisionOf(choice: ApprovalChoice, action: Action, allowed: unknown[]) {
  const { decision, input, reason } = choice;
  const edits = input !== undefined || !allowed.includes("approve");
  const made =
    decision === "respond"
      ? { type: "respond", message: responseOf(choice) }
      : decision !== "allow"
        ? { type: "reject", ...(reason && { message: reason }) }
        : edits
          ? { type: "edit", edited_action: { name: action.name, args: input ?? action.args } }
          : { type: "approve" };
  return allowed.includes(made.type) ? made : undefined;
}

function readBatched(id: string, value: Fields): Request[] {
  const configs = asList(value["reviewConfigs"] ?? value["review_configs"]).map(asFields);
  const actions = asList(value["actionRequests"] ?? value["action_requests"]).map(asFields);
  const nameOf = (config: Fields) => config["actionName"] ?? config["action_name"];
  const byName = new Map(configs.map((config) => [nameOf(config), config]));

  return actions.map((fields, position) => {
    const action = actionOf(fields);
    const config = byName.get(action.name) ?? configs[position];
    const stated = config?.["allowedDecisions"] ?? config?.["allowed_decisions"];
    const allowed = Array.isArray(stated) ? stated : ["approve", "reject"];

    return {
      requestId: `${id}:${position}`,
      card: reviewCard(action, fields["description"], allowed),
      encode(choice) {
        // The hooks hide whether the server is in Python or JavaScript, and each reads its own key.
        const made = decisionOf(choice, action, allowed);
        return made?.edited_action ? { ...made, editedAction: made.edited_action } : made;
      },
    };
  });
}

/** The schema is a union of objects, each with a constant `type`. */
function decisionsIn(schema: Fields): unknown[] {
  const members = asList(schema["oneOf"] ?? schema["anyOf"] ?? [schema]);
  const types = members.flatMap((member) => {
    const ref = asText(asFields(member)["$ref"])?.split("/").at(-1);
    const { properties } = asFields(ref ? asFields(schema["$defs"])[ref] : member);
    return asText(asFields(asFields(properties)["type"])["const"]) ?? [];
  });
  return types.length > 0 ? types : ["approve", "reject"];
}

function readPerCall(requestId: string, value: Fields, schema: Fields): Request {
  const action = actionOf(value);
  const allowed = decisionsIn(schema);
  return {
    requestId,
    callId: asId(value["tool_call_id"]),
    card: reviewCard(action, value["description"], allowed),
    encode: (choice) => decisionOf(choice, action, allowed),
  };
}

const INBOX_FLAGS = { approve: "accept", edit: "edit", reject: "ignore", respond: "respond" };

/** LangGraph's older `HumanInterrupt`. */
function readInbox(requestId: string, value: Fields): Request {
  const action = actionOf(asFields(value["action_request"]));
  const config = asFields(value["config"]);
  const allowed = Object.entries(INBOX_FLAGS).flatMap(([decision, flag]) =>
    config[`allow_${flag}`] ? [decision] : [],
  );

  return {
    requestId,
    card: { ...reviewCard(action, value["description"], allowed), acceptsReason: undefined },
    encode(choice) {
      const type = decisionOf(choice, action, allowed)?.type;
      if (type === "respond") return { type: "response", args: responseOf(choice) };
      if (type === "edit")
        return { type, args: { action: action.name, args: choice.input ?? action.args } };
      return type && { type: type === "approve" ? "accept" : "ignore", args: null };
    },
  };
}

/** The choices that a question lists beside its words, as a part of its schema. */
function withOptions(schema: Fields, options: unknown): Fields {
  const oneOf = asList(options).flatMap((option) => {
    const { value, id, label, description } = asFields(option);
    const given = isRecord(option) ? (value ?? id ?? label) : option;
    return given === undefined ? [] : { const: given, title: label, description };
  });

  const { properties, ...single } = schema;
  if (Object.keys(asFields(properties)).length > 0) return schema;
  const items = asFields(schema["items"]);
  if (oneOf.length === 0 || schema["enum"] || items["enum"]) return single;
  return schema["type"] === "array" ? { ...single, items: { oneOf } } : { ...single, oneOf };
}

/** Any other value is the graph's own question. */
function readQuestion(id: string, value: unknown, schema: Fields, hasId: boolean): Request {
  const { question, message, prompt, description, text, options, choices, ...rest } =
    asFields(value);
  const words = asText(value) ?? asText(question ?? message ?? prompt ?? description ?? text);
  const isAllSaid = words !== undefined && Object.keys(rest).length === 0;
  const input = isAllSaid ? undefined : value;

  // Every question that one node asks has the same id.
  const requestId = `${id}:${digest(jsonText(value))}`;
  if (schema["type"] === "boolean") {
    const encode = ({ decision }: ApprovalChoice) => decision === "allow";
    return { requestId, asker: id, card: { message: words, input }, encode };
  }

  const form = withOptions(schema, options ?? choices);
  // Skipping gives the node `null`. A schema refuses that, and without an id it is no answer.
  const required = Object.keys(schema).length > 0 || !hasId || undefined;
  const questions = questionsOf(form, words ?? "");

  return {
    requestId,
    asker: id,
    card: { message: isForm(form) ? words : undefined, questions, required, input },
    encode({ decision, input: given }) {
      const answers = isRecord(given) ? given : { answer: given };
      if (decision === "respond") return formValue(form, words ?? "", answers);
      return decision === "deny" && !required ? null : undefined;
    },
  };
}

/** Undefined for a breakpoint or a tool that the browser runs, which ask the user nothing. */
export function readInterrupt(interrupt: unknown): Interrupt | undefined {
  const given = asFields(interrupt);
  const value = given["value"] ?? given["payload"];
  const fields = asFields(value);
  if (
    value === undefined ||
    (fields["type"] === "tool" && isRecord(fields["toolCall"] ?? fields["tool_call"]))
  )
    return undefined;

  const id = asId(given["id"] ?? given["interrupt_id"]);
  const name = id ?? `interrupt-${digest(jsonText(value))}`;
  const schema = asFields(given["response_schema"] ?? given["responseSchema"]);
  const inbox = (Array.isArray(value) ? value : [value]).map(asFields);

  if (Array.isArray(fields["actionRequests"] ?? fields["action_requests"]))
    return { id, requests: readBatched(name, fields), join: (decisions) => ({ decisions }) };
  if (fields["type"] === "tool_approval")
    return { id, requests: [readPerCall(name, fields, schema)], join: first };
  if (inbox.length > 0 && inbox.every((each) => isRecord(each["action_request"]))) {
    const requests = inbox.map((each, position) => readInbox(`${name}:${position}`, each));
    return { id, requests, join: (parts) => parts };
  }
  return { id, requests: [readQuestion(name, value, schema, id !== undefined)], join: first };
}
