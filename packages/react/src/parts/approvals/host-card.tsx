"use client";

import type { ApprovalChoice } from "@stepfold/core";
import { forOneEdit, maskedCopy, withSecretsBack } from "@stepfold/core/internal";
import { useMemo } from "react";
import { useKit } from "../../headless/provider/kit.ts";
import type { ApprovalCardProps } from "../../headless/props/approval-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { ApprovalCard } from "./approval-card.tsx";

// A request must stay answerable, so what stands in for a broken card is the built-in one.
const Card = slot("ApprovalCard", ApprovalCard, { retryOn: "request", isMasked: true });

/** A host's own card. As on the built-in one, a mask covers a token and never a command. */
export function HostCard({ request, call, onAnswer, ...props }: ApprovalCardProps) {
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
