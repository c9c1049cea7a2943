import type { Risk } from "./tool.ts";

/** Where a request stands. Later releases may add members. */
export type ApprovalStatus = "pending" | "allowed" | "denied" | "cancelled" | "expired";

/** How a call came to be allowed. Later releases may add members. */
export type ApprovalMethod = "auto" | "user" | "session" | "always" | "trusted";

/** How long a decision holds. The host enforces it. */
export type ApprovalScope = "once" | "turn" | "session" | "always";

/** `cancel` refuses the call and stops the run; `respond` answers a question. */
export type ApprovalDecision = "allow" | "deny" | "cancel" | "respond";

/** A button in the agent's own words. */
export type ApprovalOption = {
  readonly id: string;
  /** Default: the card's own words for its decision and scope. */
  readonly label?: string;
  readonly decision: "allow" | "deny";
  readonly scope?: ApprovalScope;
};

/** What choosing an option allows besides the call itself. The option's button names it. */
export type ApprovalGrant = {
  readonly optionId: string;
  /** Calls that match a rule, access to a folder, or a mode of the agent. */
  readonly kind: "rule" | "folder" | "mode";
  readonly text: string;
};

/** Something that the agent asks the user. Without `choices`, the answer is free text. */
export type Question = {
  readonly id: string;
  readonly text: string;
  readonly choices?: readonly {
    readonly value: string;
    readonly label?: string;
    readonly description?: string;
  }[];
  /** Several choices may be picked, and the answer is a list. */
  readonly multiple?: boolean;
  /** The user may type an answer instead of picking one. */
  readonly freeText?: boolean;
  /** It may be left unanswered. */
  readonly optional?: boolean;
};

/** What is being asked, and which kinds of answer the host supports. */
export type ApprovalRequest = {
  /** The asker's own explanation. */
  readonly message?: string;
  /** The tool and its arguments, where they are not those of a call in the timeline. */
  readonly toolName?: string;
  readonly input?: unknown;
  readonly risk?: Risk;
  /** Replaces the default Allow and Deny buttons. */
  readonly options?: readonly ApprovalOption[];
  readonly grants?: readonly ApprovalGrant[];
  /** The asker advises against it, so the card puts Deny forward instead of Allow. */
  readonly prefersDeny?: boolean;
  /** Offers to remember an approval for each of these. */
  readonly scopes?: readonly ApprovalScope[];
  /** A denial can carry the user's reason. */
  readonly acceptsReason?: boolean;
  /** An approval can carry edited arguments. */
  readonly acceptsEdit?: boolean;
  /** Makes it a question. The answer's `input` maps each question's id to its text or list. */
  readonly questions?: readonly Question[];
  /** The questions cannot be skipped, so the card does not offer to. */
  readonly required?: boolean;
  /** Requests with the same id are sent together, once all are answered. */
  readonly batchId?: string;
  /** Epoch milliseconds after which it can no longer be answered. */
  readonly expiresAt?: number;
};

/** How a request was answered, as far as is known. */
export type ApprovalOutcome = {
  readonly method?: ApprovalMethod;
  readonly scope?: ApprovalScope;
  readonly optionId?: string;
  /** The user's reason. */
  readonly reason?: string;
  /** The user's answer to the questions. */
  readonly response?: unknown;
};

/** What the user chose on a card. */
export type ApprovalChoice = {
  readonly decision: ApprovalDecision;
  readonly optionId?: string;
  readonly scope?: ApprovalScope;
  readonly reason?: string;
  /** With `allow`, the edited arguments; with `respond`, the answers. */
  readonly input?: unknown;
};

/** The user's choice, addressed to one request: what `onApproval` receives. */
export type ApprovalAnswer = ApprovalChoice & {
  readonly sessionId: string;
  readonly turnId: string;
  readonly requestId: string;
  readonly callId?: string;
  /** True for `allow` alone. */
  readonly approved: boolean;
};
