"use client";

import type { ApprovalChoice } from "@stepfold/core";
import { forOneEdit, maskedCopy, withSecretsBack } from "@stepfold/core/internal";
import { useMemo } from "react";
import type { ApprovalCardProps } from "../props/approval-props.ts";
import { useKit } from "../provider/kit.ts";

/**
 * A request as a host's own card gets it. As on the built-in one, a mask covers a token and never a
 * command. The secrets in edited arguments are put back before they are sent.
 */
export function useMaskedRequest({ request, call, onAnswer }: ApprovalCardProps) {
  const { redact } = useKit();

  const shown = useMemo(() => {
    const masking = redact !== false && { ...forOneEdit(redact), isRequest: true };
    return {
      request: request && maskedCopy(request, masking),
      call: call && maskedCopy(call, masking),
    };
  }, [request, call, redact]);

  async function answer(choice: ApprovalChoice): Promise<void> {
    if (choice.decision !== "allow" || choice.input === undefined) return onAnswer?.(choice);

    const input = withSecretsBack(
      choice.input,
      shown.request?.input ?? shown.call?.input,
      request?.input ?? call?.input,
      redact ? redact.mask : undefined,
    );
    return onAnswer?.({ ...choice, input });
  }

  return { ...shown, onAnswer: onAnswer && answer };
}
