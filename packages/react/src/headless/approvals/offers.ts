import type { ApprovalChoice, ApprovalRequest } from "@stepfold/core";
import { patched, type Masking } from "@stepfold/core/internal";
import type { BaseLabels } from "../labels/labels.ts";
import { grantLabel } from "./grant-label.ts";

type Offer = { readonly label: string; readonly choice: ApprovalChoice };

/** The agent's own options, or else ours: only the scopes that the host has declared. */
export function offersOf(
  request: ApprovalRequest,
  tool: string,
  labels: BaseLabels,
  masking: Masking,
): Offer[] {
  const { options, scopes = [] } = request;
  if (options?.length) {
    return options.map(({ id, label, decision, scope }) => ({
      label:
        label ??
        grantLabel({ id, decision, scope }, request, labels, masking) ??
        (decision === "deny" ? labels.approval.deny : labels.approval.allow[scope ?? "once"](tool)),
      choice: patched<ApprovalChoice>({ decision, optionId: id }, { scope }),
    }));
  }

  const allows = [...new Set(["once" as const, ...scopes])].map((scope): Offer => ({
    label: labels.approval.allow[scope](tool),
    choice: { decision: "allow", scope },
  }));
  return [...allows, { label: labels.approval.deny, choice: { decision: "deny" } }];
}

/** The offer to draw loudest. It is never one that is remembered. */
export function primaryOf(offers: readonly Offer[], request: ApprovalRequest): Offer | undefined {
  return offers.find(
    ({ choice }) =>
      choice.decision === (request.prefersDeny ? "deny" : "allow") &&
      (choice.scope ?? "once") === "once",
  );
}
