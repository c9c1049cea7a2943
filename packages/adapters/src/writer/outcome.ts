import type { ActivityEvent } from "@stepfold/core";

/** What a `tool-end` event says, before it is addressed to a call. */
export type Outcome = Omit<Extract<ActivityEvent, { type: "tool-end" }>, "type">;

/** What an `approval-end` event says, before it is addressed to a request. */
export type Verdict = Omit<Extract<ActivityEvent, { type: "approval-end" }>, "type" | "requestId">;
