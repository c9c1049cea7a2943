import type { ToolCall } from "@stepfold/core";
import type { ResponseState } from "@stepfold/store";

/** What a tool's `Inline` is given. */
export type InlineProps = {
  /** Masked: `unmasked(call)` is the raw one. While arguments stream, `input` is as much as has come. */
  call: ToolCall;
  /**
   * Sends the call's result, once. It resolves to false, having sent nothing, unless `state` is
   * `open`, and also if the agent refused the result. It never rejects.
   */
  respond: (output: unknown) => Promise<boolean>;
  /** Like `respond`, but reports that the tool failed, in these words. */
  fail: (error: string) => Promise<boolean>;
  /** Whether the call can be answered now, or why not. Later releases may add members. */
  state: ResponseState;
};
