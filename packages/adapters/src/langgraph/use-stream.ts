import type { ApprovalAnswer, Turn } from "@stepfold/core";

/** What is read of `useStream`, from `@langchain/langgraph-sdk/react` or `@langchain/react`. */
export type UseStreamResult = {
  readonly messages: readonly unknown[];
  readonly values: unknown;
  readonly interrupts: readonly unknown[];
  readonly isLoading: boolean;
  readonly error?: unknown;
  readonly threadId?: string | null;
  readonly subagents?: ReadonlyMap<string, unknown>;
  readonly client?: {
    readonly runs: {
      list(threadId: string, options: { status: "running" }): Promise<{ run_id: string }[]>;
      cancel(threadId: string, runId: string): Promise<unknown>;
    };
  };
  submit(input: null, options?: object): Promise<void>;
  stop(): Promise<void>;
  respondAll?(responses: Record<string, unknown>, options?: object): Promise<void>;
};

/** What `fromUseStream` takes besides the hook's result. */
export type UseStreamOptions = {
  /** Default: the hook's `threadId`, or where it has none, the id of the first message. */
  readonly sessionId?: string;
  /** The hook's own `messagesKey`. Default: `"messages"`. */
  readonly messagesKey?: string;
  /** Options for the run that an answer starts, such as `config` or `streamSubgraphs`. */
  readonly resumeOptions?: object;
};

/** The props that put a thread on screen. */
export type UseStreamProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the graph once all that it waits for is answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
};
