import type { StyledLine } from "./styled-line.ts";
import type { ApprovalMethod } from "./approval.ts";
import type { Timing } from "./item.ts";

/**
 * Where a call stands. `pending` has not begun: its arguments are still arriving, or the host has
 * yet to run it. `interrupted` never reported a result. Later releases may add members.
 */
export type ToolStatus =
  | "pending"
  | "running"
  | "awaiting-approval"
  | "succeeded"
  | "failed"
  | "denied"
  | "cancelled"
  | "interrupted";

/** What a tool does, which decides its icon and wording. Later releases may add members. */
export type ToolKind =
  | "read"
  | "edit"
  | "delete"
  | "move"
  | "search"
  | "execute"
  | "fetch"
  | "think"
  | "agent"
  | "other";

/** How much harm a call could do, as the host judges it. */
export type Risk = "safe" | "low" | "medium" | "high" | "critical";

/** A change to one file: its text before and after, or a unified patch. */
export type FileChange = {
  readonly path: string;
  /** Missing for a new file. */
  readonly oldText?: string;
  readonly newText?: string;
  readonly patch?: string;
};

/** What a source may say about a call at any point of its life. */
export type ToolFacts = {
  readonly input?: unknown;
  /** While the call runs, its output so far. */
  readonly output?: unknown;
  /** The source's own one-line description of the call. */
  readonly title?: string;
  /** Outranks the kind that the tool's name suggests. */
  readonly kind?: ToolKind;
  /** Why the agent made the call. */
  readonly rationale?: string;
  /** What the agent considered doing instead. */
  readonly alternatives?: readonly string[];
  readonly risk?: Risk;
  /** How the call was approved, where no approval item says so. */
  readonly approvalMethod?: ApprovalMethod;
  readonly exitCode?: number;
  /** It works in the background, so it goes on running when its turn ends, until its own `tool-end`. */
  readonly isBackground?: boolean;
  /** Its result only says that work began in the background. How that work went is not known. */
  readonly isOnlyStarted?: boolean;
  /** It returned, on a stack that reports a failure in just the same way. It is not worded as a success. */
  readonly isUnconfirmed?: boolean;
  /** The page gives its result, and the answers of this batch of requests are sent only with that. */
  readonly batchId?: string;
  /** The edits, where the source reports them apart from the arguments. */
  readonly changes?: readonly FileChange[];
};

/** A tool call as plain data, without its place in a turn. */
export type ToolCall = ToolFacts &
  Timing & {
    readonly name: string;
    readonly status: ToolStatus;
    readonly callId?: string;
    readonly error?: string;
    /** The arguments as raw text, until `input` arrives. */
    readonly inputText?: string;
    /** Who refused a denied call, where that is known. */
    readonly deniedBy?: "user" | "policy";
    /** It was allowed, and its run ended with no result. A turn sets this on the calls that it draws. */
    readonly mayHaveRun?: boolean;
    /** @internal It was cancelled before it had been allowed. */
    readonly isUnrun?: boolean;
    /** Its input or output was cut short when it was saved. */
    readonly truncated?: boolean;
    /** The output as a chat view model styled it. `AgentChat` draws it, and it is never saved. */
    readonly styled?: readonly StyledLine[];
  };
