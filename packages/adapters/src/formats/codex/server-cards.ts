import type {
  ApprovalChoice,
  ApprovalGrant,
  ApprovalOption,
  ApprovalRequest,
} from "@stepfold/core";
import { isEqual, isRecord, lookUp } from "@stepfold/core/internal";
import { asFields, asList, asText, type Fields } from "../../writer/fields.ts";
import type { Verdict } from "../../writer/outcome.ts";
import {
  elicitationQuestions,
  elicitationResult,
  elicitationVerdict,
} from "../common/elicitation.ts";
import { labelledChoices } from "../common/form.ts";

/** One of the server's requests to the user: how it is shown, and how its answers are worded. */
export type Card = {
  readonly request: ApprovalRequest;
  /** The item that the answer decides on, if there is one. */
  readonly callId?: string;
  /** A page that the user is asked to open. */
  readonly url?: string;
  /** It throws for an answer that the request does not allow. */
  readonly resultOf: (choice: ApprovalChoice) => Fields;
  /** Reads a result back. Undefined for what is no answer to this kind of request. */
  readonly verdictOf: (result: Fields) => Verdict | undefined;
};

const CARDS: Record<string, (params: Fields, input: Fields) => Card | undefined> = {
  "item/commandExecution/requestApproval": commandCard,
  "item/fileChange/requestApproval": fileCard,
  "item/permissions/requestApproval": permissionsCard,
  "item/tool/requestUserInput": questionCard,
  "mcpServer/elicitation/request": elicitationCard,
};

/**
 * Undefined for a request that is for the host and not for the user, such as one for a token.
 * `input` is that of the call that it asks about.
 */
export function cardOf(method: unknown, params: unknown, input?: unknown): Card | undefined {
  return lookUp(CARDS, asText(method) ?? "")?.(asFields(params), asFields(input));
}

/** A button, with the result that it sends and what that allows besides the call. */
type Offer = ApprovalOption & {
  readonly result: Fields;
  readonly grant?: Omit<ApprovalGrant, "optionId">;
};

const ONCE: Offer = {
  id: "once",
  decision: "allow",
  scope: "once",
  result: { decision: "accept" },
};
const SESSION: Offer = {
  id: "session",
  decision: "allow",
  scope: "session",
  result: { decision: "acceptForSession" },
};
const DENY: Offer = { id: "deny", decision: "deny", result: { decision: "decline" } };

/** Codex remembers this command, host or set of files, and not the tool, so the button names that. */
function forSession(subject: unknown, kind: ApprovalGrant["kind"] = "rule"): Offer {
  const text = asText(subject);
  return text ? { ...SESSION, grant: { kind, text } } : SESSION;
}

const lines = (...texts: unknown[]) => texts.filter((text) => asText(text)).join("\n") || undefined;

/** A card whose answer is one of its buttons. The first is the narrowest Allow, and the last is Deny. */
function withButtons(request: ApprovalRequest, offers: readonly Offer[]): Card {
  const options = offers.map(({ id, decision, scope }) => ({ id, decision, scope }));
  const grants = offers.flatMap(({ id, grant }) => (grant ? { ...grant, optionId: id } : []));

  return {
    request: { ...request, options, ...(grants.length > 0 && { grants }) },

    resultOf({ decision, optionId, scope, input }) {
      if (decision === "cancel" && offers.includes(DENY)) return { decision };
      if (decision !== "allow") return offers.at(-1)?.result ?? {};
      if (input !== undefined) throw new Error("Codex does not take edited arguments.");

      const offer = offers.find(
        (each) =>
          each.decision === decision &&
          (optionId ? each.id === optionId : (scope ?? each.scope) === each.scope),
      );
      if (!offer) throw new Error(`Codex did not offer "${optionId ?? scope}" for this request.`);
      return offer.result;
    },

    verdictOf(result) {
      const { decision, permissions } = result;
      const offer = offers.find((each) => isEqual(each.result, result));
      if (offer?.decision === "allow")
        return { status: "allowed", scope: offer.scope, optionId: offer.id };

      // Another client may send what no button here does.
      if (decision === "cancel") return { status: "cancelled" };
      if (permissions)
        return { status: Object.keys(permissions).length > 0 ? "allowed" : "denied" };
      if (!decision) return undefined;
      return { status: decision === "decline" || ruleIn(decision)?.isBan ? "denied" : "allowed" };
    },
  };
}

/** The rule that a decision adds to Codex's policy: the start of a command, or a host. */
function ruleIn(decision: unknown): { text: string; isBan: boolean } | undefined {
  const { acceptWithExecpolicyAmendment: exec, applyNetworkPolicyAmendment: network } =
    asFields(decision);
  const { host, action } = asFields(asFields(network)["network_policy_amendment"]);
  const text = asText(host) ?? asList(asFields(exec)["execpolicy_amendment"]).map(asText).join(" ");
  return text ? { text, isBan: action === "deny" } : undefined;
}

/** A server that does not list its decisions takes the plain ones, and the rules that it proposes. */
function decisionsOf(params: Fields): readonly unknown[] {
  const { availableDecisions, proposedExecpolicyAmendment: prefix } = params;
  if (Array.isArray(availableDecisions)) return availableDecisions;

  const hosts = asList(params["proposedNetworkPolicyAmendments"]).map((rule) => ({
    applyNetworkPolicyAmendment: { network_policy_amendment: rule },
  }));
  return [
    "acceptForSession",
    { acceptWithExecpolicyAmendment: { execpolicy_amendment: prefix } },
    ...hosts,
  ];
}

function commandCard(params: Fields): Card {
  const { command, cwd, reason, additionalPermissions, approvalId, itemId } = params;
  const network = params["networkApprovalContext"] ?? undefined;
  const remembered = decisionsOf(params).flatMap((decision, index): Offer[] => {
    if (decision === "acceptForSession") return [forSession(asFields(network)["host"] ?? command)];
    const rule = ruleIn(decision);
    if (!rule || rule.isBan) return [];

    const grant = { kind: "rule", text: rule.text } as const;
    return [
      { id: `rule-${index}`, decision: "allow", scope: "always", result: { decision }, grant },
    ];
  });

  const input = {
    ...(asText(command) && { command, cwd }),
    ...(isRecord(network) && { network }),
    ...(isRecord(additionalPermissions) && { permissions: additionalPermissions }),
  };
  const request = {
    toolName: network && !command ? "network_access" : "command_execution",
    input: Object.keys(input).length > 0 ? input : undefined,
    message: lines(reason),
  };
  // These are asked while the command runs, about a part of it. Declining one does not undo the rest.
  const callId = approvalId || network ? undefined : asText(itemId);
  return { ...withButtons(request, [ONCE, ...remembered, DENY]), callId };
}

function fileCard({ itemId, reason, grantRoot }: Fields, { path, paths }: Fields): Card {
  const text = asText(grantRoot);
  const session = text
    ? forSession(text, "folder")
    : forSession(path ?? asList(paths).map(asText).join(", "));
  const request = { toolName: "file_change", message: lines(reason, text) };
  return { ...withButtons(request, [ONCE, session, DENY]), callId: asText(itemId) };
}

function permissionsCard({ permissions: asked, reason }: Fields): Card {
  const permissions = Object.fromEntries(Object.entries(asFields(asked)).filter(([, is]) => is));
  return withButtons(
    { toolName: "request_permissions", input: permissions, message: lines(reason) },
    [
      { id: "turn", decision: "allow", scope: "turn", result: { permissions, scope: "turn" } },
      { ...SESSION, result: { permissions, scope: "session" } },
      { ...DENY, result: { permissions: {}, scope: "turn" } },
    ],
  );
}

function questionCard(params: Fields): Card | undefined {
  const asked = asList(params["questions"]).map(asFields);
  // A card shows and saves its answers.
  if (asked.some(({ isSecret }) => isSecret)) return undefined;

  const questions = asked.map(({ id, question, options, isOther }) => {
    const choices = labelledChoices(options);
    const picks = choices.length > 0 && { choices, freeText: isOther === true };
    return { id: asText(id) ?? "", text: asText(question) ?? "", ...picks };
  });

  return {
    request: { questions },

    resultOf({ decision, input }) {
      const given = Object.entries(decision === "respond" ? asFields(input) : {});
      return {
        answers: Object.fromEntries(given.map(([id, text]) => [id, { answers: [text].flat() }])),
      };
    },

    verdictOf({ answers }) {
      if (!isRecord(answers)) return undefined;
      const given = Object.entries(answers).map(([id, answer]) => {
        const list = asList(asFields(answer)["answers"]);
        return [id, list.length === 1 ? list[0] : list];
      });
      return given.length > 0
        ? { status: "allowed", response: Object.fromEntries(given) }
        : { status: "denied" };
    },
  };
}

function elicitationCard({ serverName, message, mode, requestedSchema, url }: Fields): Card {
  const elicitation = { mode, schema: requestedSchema };
  return {
    request: {
      message: [lines(serverName), lines(message, url)].filter(Boolean).join(": "),
      questions: elicitationQuestions(elicitation),
    },
    url: asText(url),
    resultOf: (choice) => ({
      content: null,
      _meta: null,
      ...elicitationResult(elicitation, choice),
    }),
    verdictOf: (result) => (result["action"] ? elicitationVerdict(elicitation, result) : undefined),
  };
}
