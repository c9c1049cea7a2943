import type {
  ApprovalChoice,
  ApprovalGrant,
  ApprovalOption,
  ApprovalRequest,
} from "@stepfold/core";
import { isRecord, withoutTerminalCodes } from "@stepfold/core/internal";
import { asId, asList, type Fields } from "../../writer/fields.ts";
import { camelFields } from "../common/camel-fields.ts";

// What a `can_use_tool` request tells the user, and what each answer to it grants. Its fields are
// read in camel case, as the Agent SDK gives them to `canUseTool`.

type Grant = Omit<ApprovalGrant, "optionId">;

/** A button that remembers, with the permission updates that it sends. */
type Offer = {
  readonly id: string;
  readonly scope: "session" | "always";
  readonly updates: readonly Fields[];
};

/** One line for each text, leaving out any that an earlier one holds. */
export function linesOf(...texts: readonly unknown[]): string | undefined {
  const lines: string[] = [];
  for (const text of texts) {
    const line = withoutTerminalCodes(asId(text) ?? "").trim();
    if (line && !lines.some((earlier) => earlier.includes(line))) lines.push(line);
  }
  return lines.join("\n") || undefined;
}

/** A rule as Claude Code's settings spell it, such as `Bash(npm test:*)`. */
function ruleText(rule: unknown): string | undefined {
  const { toolName, ruleContent } = camelFields(rule);
  const [tool, content] = [asId(toolName), asId(ruleContent)];
  return tool && content ? `${tool}(${content})` : tool;
}

/** Empty for an update that a button cannot put into words. Such an update is never sent. */
function grantsOf({ type, behavior = "allow", rules, directories, mode }: Fields): Grant[] {
  const named = (kind: Grant["kind"], texts: readonly (string | undefined)[]) =>
    texts.every((text) => text !== undefined) ? texts.map((text) => ({ kind, text })) : [];

  if (type === "addRules" && behavior === "allow")
    return named("rule", asList(rules).map(ruleText));
  if (type === "addDirectories") return named("folder", asList(directories).map(asId));
  return type === "setMode" ? named("mode", [asId(mode)]) : [];
}

/** Each of these says that the request is one for a person to answer, every time. */
const ONCE_ONLY = ["suppressAlwaysAllowRule", "autoModeUnchecked", "requiresUserInteraction"];

function offersOf(request: Fields): Offer[] {
  if (ONCE_ONLY.some((name) => request[name])) return [];

  const suggested = asList(request["permissionSuggestions"] ?? request["suggestions"])
    .filter(isRecord)
    .filter((update) => grantsOf(update).length > 0);
  const rules = suggested.filter(({ type }) => type !== "setMode");
  const saved = rules.filter(({ destination }) => asId(destination)?.endsWith("Settings"));
  const forSession = (update: Fields) => ({ ...update, destination: "session" });

  // A mode covers far more than a rule does, so it is never a side effect of another button.
  const modes = suggested.filter(({ type }) => type === "setMode");
  const offers: Offer[] = [
    { id: "session", scope: "session", updates: rules.map(forSession) },
    { id: "always", scope: "always", updates: saved },
    ...modes.map((update): Offer => ({
      id: `mode:${asId(update["mode"])}`,
      scope: "session",
      updates: [forSession(update)],
    })),
  ];
  return offers.filter(({ updates }) => updates.length > 0);
}

export function consentText(request: Fields): string | undefined {
  const { title, description, decisionReason, blockedPath, matchedAskRule } = request;
  return linesOf(title, description, decisionReason, blockedPath, ruleText(matchedAskRule));
}

export function consentOffers(request: Fields): ApprovalRequest {
  const prefersDeny = request["defaultToNo"] === true || undefined;
  const basics = { acceptsReason: true, acceptsEdit: true, prefersDeny };
  const offers = offersOf(request);
  if (offers.length === 0) return basics;

  return {
    ...basics,
    scopes: offers.filter(({ id, scope }) => id === scope).map(({ scope }) => scope),
    options: [
      { id: "once", decision: "allow", scope: "once" },
      ...offers.map(({ id, scope }): ApprovalOption => ({ id, decision: "allow", scope })),
      { id: "deny", decision: "deny" },
    ],
    grants: offers.flatMap(({ id, updates }) =>
      updates.flatMap(grantsOf).map((grant) => ({ ...grant, optionId: id })),
    ),
  };
}

/** The permission updates that an approval sends: those that its button named. */
export function updatesFor(request: Fields, { optionId, scope }: ApprovalChoice): Fields[] {
  return [...(offersOf(request).find(({ id }) => id === (optionId ?? scope))?.updates ?? [])];
}
