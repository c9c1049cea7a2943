"use client";

import type { ApprovalChoice } from "@stepfold/core";
import { forOneEdit, maskedCopy, withSecretsBack } from "@stepfold/core/internal";
import { useMemo, type ComponentType } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import type { ApprovalCardProps } from "../../headless/props/approval-props.ts";

type HostCardProps = ApprovalCardProps & { Card: ComponentType<ApprovalCardProps> };

/** A host's own card. As on the built-in one, a mask covers a token and never a command. */
export function HostCard({ Card, request, call, onAnswer, ...props }: HostCardProps) {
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

  return <Card {...props} {...shown} onAnswer={onAnswer && answer} />;
}
