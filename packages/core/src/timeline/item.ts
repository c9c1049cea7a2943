import type { StyledLine } from "./styled-line.ts";
import type { ApprovalOutcome, ApprovalRequest, ApprovalStatus } from "./approval.ts";
import type { ToolCall } from "./tool.ts";
import type { EndReason } from "./turn.ts";

/** When something happened, in epoch milliseconds. All of it may be unknown. */
export type Timing = {
  readonly startedAt?: number;
  readonly endedAt?: number;
  /** A duration that the source reported. It outranks the two times. */
  readonly durationMs?: number;
};

type ItemBase = Timing & {
  /** Unique in its turn, and the same on every replay. */
  readonly id: string;
  /** Inside a subagent: the id of the parent tool item. */
  readonly parentId?: string;
};

type Prose = ItemBase & {
  readonly text: string;
  readonly streaming: boolean;
  /** @internal The source ended it, so a later delta with its id starts a new item. */
  readonly ended?: boolean;
  /** @internal The id that its deltas carry, where another item had already taken that id. */
  readonly streamId?: string;
};

/** A file that a message carries. */
export type Attachment = {
  readonly name?: string;
  readonly mediaType?: string;
  readonly url?: string;
};

/** What the user said. */
export type UserItem = ItemBase & {
  readonly type: "user";
  readonly text: string;
  readonly attachments?: readonly Attachment[];
};

/** The model's visible thinking. */
export type ReasoningItem = Prose & {
  readonly type: "reasoning";
  /** The provider withheld it, or it was not saved. Its text is never shown. */
  readonly redacted?: boolean;
  /** Whether it is closed until the user chooses. */
  readonly collapsed?: boolean;
};

/** What the assistant said: commentary, or the answer. */
export type TextItem = Prose & {
  readonly type: "text";
  /** The text as a chat view model styled it. `AgentChat` draws it, and it is never saved. */
  readonly styled?: readonly StyledLine[];
};

/** One call of a tool. */
export type ToolItem = ItemBase &
  ToolCall & {
    readonly type: "tool";
    readonly callId: string;
    /** @internal Its end came first, and its start is still to come. */
    readonly awaitsStart?: boolean;
    /**
     * @internal It was open when the page was loaded, and can still be answered. `left`: its response
     * ended cleanly and left it to the page. `unsure`: it may as well be a server's, and cut off.
     */
    readonly unclaimed?: "left" | "unsure";
  };

/** A request for the user's permission, or for their answer to a question. */
export type ApprovalItem = ItemBase &
  ApprovalRequest &
  ApprovalOutcome & {
    readonly type: "approval";
    readonly requestId: string;
    readonly callId?: string;
    readonly status: ApprovalStatus;
    /** @internal Its `callId` had a result already, so it is about the next call with that id, or a retry. */
    readonly isAhead?: boolean;
    /** @internal It counts as allowed only because a result came, which may as well have been a refusal. */
    readonly isInferred?: boolean;
  };

/** How a notice reads. */
export type NoticeLevel = "info" | "success" | "warning" | "error" | "cancelled";

/**
 * What a notice is about, which the components put in their own words. `compaction`: earlier context
 * was replaced by a summary, which `details` may hold. Later releases may add members.
 */
export type NoticeKind =
  | "compaction"
  | "compacting"
  | "compaction-failed"
  | "retry"
  | "limit-near"
  | "limit-reached"
  | "rollback"
  | "agent-message"
  | "subagent"
  | "not-saved"
  | "unreadable";

/** A message from the system rather than from the model. */
export type NoticeItem = ItemBase & {
  readonly type: "notice";
  readonly level: NoticeLevel;
  /** May be empty when `kind` or `reason` says it all. */
  readonly text: string;
  readonly details?: string;
  readonly kind?: NoticeKind;
  /** When a limit is lifted, in epoch milliseconds. */
  readonly resetsAt?: number;
  /** Set on the one card that says why the turn ended. */
  readonly reason?: EndReason;
};

/** One line of a plan. */
export type PlanEntry = {
  readonly text: string;
  readonly status: "pending" | "in-progress" | "completed" | "cancelled";
};

/** A plan or to-do list. Upsert it with the same id to update it in place. */
export type PlanItem = ItemBase & {
  readonly type: "plan";
  readonly entries: readonly PlanEntry[];
  /** A plan written as prose, or the explanation of its entries. */
  readonly markdown?: string;
};

/** A page or document that the answer draws on. */
export type SourceItem = ItemBase & {
  readonly type: "source";
  readonly url?: string;
  readonly title?: string;
  /** The passage that was cited. */
  readonly quote?: string;
};

/** A file that the agent produced. */
export type FileItem = ItemBase & Attachment & { readonly type: "file" };

/** The host's own data. */
export type CustomItem = ItemBase & {
  readonly type: "custom";
  readonly name: string;
  readonly data?: unknown;
};

/** One entry of a turn's timeline. Later releases may add members. */
export type Item =
  | UserItem
  | ReasoningItem
  | TextItem
  | ToolItem
  | ApprovalItem
  | NoticeItem
  | PlanItem
  | SourceItem
  | FileItem
  | CustomItem;
