"use client";

import { useMaskedRequest } from "../../headless/approvals/use-masked-request.ts";
import type { ApprovalCardProps } from "../../headless/props/approval-props.ts";
import { slot } from "../../headless/slots/slot.tsx";
import { ApprovalCard } from "./approval-card.tsx";

// A request must stay answerable, so what stands in for a broken card is the built-in one.
const Card = slot("ApprovalCard", ApprovalCard, { retryOn: "request", isMasked: true });

export function HostCard(props: ApprovalCardProps) {
  return <Card {...props} {...useMaskedRequest(props)} />;
}
