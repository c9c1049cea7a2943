import type { ApprovalOption, ApprovalRequest } from "@stepfold/core";
import { maskedLine, type Masking } from "@stepfold/core/internal";
import type { BaseLabels } from "../labels/labels.ts";

/** The words of a button that grants more than its call. Undefined for any other. */
export function grantLabel(
  { id, scope }: ApprovalOption,
  { grants = [] }: ApprovalRequest,
  { approval: { grant: words } }: BaseLabels,
  masking: Masking,
): string | undefined {
  const granted: string[] = [];
  const modes: string[] = [];

  for (const { kind, text } of grants.filter(({ optionId }) => optionId === id)) {
    const shown = maskedLine(text, masking);
    if (kind === "mode") modes.push(words.mode(shown));
    else granted.push(kind === "folder" ? words.folder(shown) : shown);
  }

  const remember = words[scope === "always" ? scope : "session"];
  const sentences = granted.length > 0 ? [remember(granted.join(", ")), ...modes] : modes;
  return sentences.join(" · ") || undefined;
}
