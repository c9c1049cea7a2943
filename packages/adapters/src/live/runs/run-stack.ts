import type { ApprovalAnswer } from "@stepfold/core";
import type { Adapter } from "../../writer/adapter.ts";
import type { Writer } from "../../writer/writer.ts";

/**
 * A stack on which each run is one request, whose response streams it. A run that needs approvals
 * ends, and the next request carries all its answers.
 */
export type RunStack = {
  readonly adapter: Adapter & { readonly writer: Writer };
  /** The conversation's records so far. */
  history(signal: AbortSignal): Promise<readonly unknown[]>;
  send(message: { id: string; text: string }, signal: AbortSignal): Promise<Response>;
  /** This and `cancel` fail with the status `GONE` where the requests are no longer open. */
  answer(answers: readonly ApprovalAnswer[], signal: AbortSignal): Promise<Response>;
  cancel(requestIds: readonly string[], signal: AbortSignal): Promise<unknown>;
};
