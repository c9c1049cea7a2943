import type { ApprovalOutcome, ApprovalRequest, ApprovalStatus } from "./approval.ts";
import type { Attachment, Item, NoticeKind, NoticeLevel } from "./item.ts";
import type { ToolFacts, ToolStatus } from "./tool.ts";
import type { EndReason, Usage } from "./turn.ts";

type Envelope = {
  /** When it happened, in epoch milliseconds. */
  readonly at?: number;
  /** Default: the latest turn. An id that is new starts a turn. */
  readonly turnId?: string;
};

/** Inside a subagent, `parentId` is the `callId` of the call that started it. */
type Nested = { parentId?: string };

type TurnEvent =
  /** Without a `turnId`, it continues the latest turn if that is live, and otherwise begins one. */
  | { type: "turn-start"; model?: string; maxIterations?: number }
  | { type: "turn-end"; reason: EndReason; message?: string }
  /** Takes back the turn's ending, and its card: the source went on after all. */
  | { type: "turn-reopen" }
  | { type: "turn-remove"; turnId: string }
  /** One more call of the model, or with `count` the number so far. */
  | { type: "iteration"; count?: number; maxIterations?: number; model?: string }
  /** Adds to the turn's usage, or with `total` replaces the figures that it gives. */
  | ({ type: "usage"; total?: boolean; model?: string } & Usage);

/** Without an `id`, a delta continues the item of its kind that is streaming, or starts one. */
type MessageEvent =
  | ({ type: "user"; id: string; text: string; attachments?: readonly Attachment[] } & Nested)
  | ({ type: "reasoning-delta"; id?: string; delta: string } & Nested)
  | ({ type: "reasoning-end"; id?: string; durationMs?: number } & Nested)
  | ({ type: "reasoning-redacted"; id?: string } & Nested)
  | ({ type: "text-delta"; id?: string; delta: string } & Nested)
  | ({ type: "text-end"; id?: string } & Nested)
  | ({
      type: "notice";
      id?: string;
      level: NoticeLevel;
      text: string;
      details?: string;
      kind?: NoticeKind;
      resetsAt?: number;
    } & Nested);

/** Without a `callId`, an end pairs with the oldest open call of its `name`. */
type ToolEvent =
  | ({
      type: "tool-start";
      callId?: string;
      name: string;
      status?: "pending" | "running";
    } & Nested &
      ToolFacts)
  /** Changes the fields that it gives. */
  | ({
      type: "tool-update";
      callId: string;
      name?: string;
      status?: "pending" | "running";
    } & ToolFacts)
  | { type: "tool-input-delta"; callId: string; delta: string }
  | { type: "tool-output-delta"; callId: string; delta: string }
  /** Without a `status`, the call failed if there is an `error`, and otherwise succeeded. */
  | ({
      type: "tool-end";
      callId?: string;
      name?: string;
      error?: string;
      status?: ToolStatus;
      deniedBy?: "user" | "policy";
      durationMs?: number;
    } & Nested &
      ToolFacts);

type ApprovalEvent =
  | ({ type: "approval-request"; requestId: string; callId?: string } & ApprovalRequest & Nested)
  | ({
      type: "approval-end";
      requestId: string;
      status: Exclude<ApprovalStatus, "pending">;
      /** Picks one item where the `requestId` was used twice. Default: the latest. */
      id?: string;
      /** The arguments as the user edited them. */
      input?: unknown;
      /** @internal It holds no yes or no, so it answers questions, and grants no permission. */
      grantsNothing?: boolean;
    } & ApprovalOutcome);

/** These address an item by its own `id`. An upsert replaces the whole item, in its place. */
type EditEvent = { type: "upsert"; item: Item } | { type: "remove"; id: string };

/** One thing that happened in a run. Later releases may add members. */
export type ActivityEvent = Envelope &
  Readonly<TurnEvent | MessageEvent | ToolEvent | ApprovalEvent | EditEvent>;

export type EventOf<Type extends ActivityEvent["type"]> = Extract<ActivityEvent, { type: Type }>;
