import type { ApprovalChoice, ApprovalRequest, ApprovalStatus, ToolCall } from "@stepfold/core";
import type { ApprovalOutcome, Decision } from "@stepfold/core/internal";
import type { DivProps } from "./part-props.ts";

/** An answer on its way to the agent, or with `error` one that did not get there. */
export type ApprovalSend = {
  readonly choice: ApprovalChoice;
  readonly error?: string;
  /** What the handler threw. */
  readonly cause?: unknown;
};

/** An answer as a card shows it, while its request is still open. */
export const sendOf = (decision: Decision | undefined): ApprovalSend | undefined =>
  decision?.state === "sending" || decision?.state === "refused" ? decision : undefined;

/** What a card asks and, once it has one, its outcome. */
export type RequestState = ApprovalRequest & ApprovalOutcome & { readonly status?: ApprovalStatus };

/** The props of `ApprovalCard`. */
export type ApprovalCardProps = Omit<DivProps, "children"> & {
  /**
   * What is asked, and how it was answered. An approval item is one. Without a `status`, the card
   * keeps its own: pending until `onAnswer` has resolved.
   */
  request?: RequestState;
  /** The call that the request is about. */
  call?: ToolCall;
  /** Takes the user's choice. Without it, the card is read-only. */
  onAnswer?: (choice: ApprovalChoice) => void | Promise<void>;
  /** The answer in flight, or `null` for none. Left out, the card follows `onAnswer` itself. */
  send?: ApprovalSend | null;
  /** It is answered, and is sent once the others of its batch are. @default false */
  waitsForOthers?: boolean;
  /** It is answered, and is sent once a form of its batch is. @default false */
  waitsForForm?: boolean;
};
