import type { ApprovalAnswer, Turn } from "@stepfold/core";

type Timed = { signal?: AbortSignal };

/** What is used of the SDK's `Client`. */
export type LangGraphClient = {
  readonly threads: {
    get(threadId: string, options?: Timed): Promise<unknown>;
    update(threadId: string, options: { metadata: Record<string, unknown> }): Promise<unknown>;
    getState(threadId: string, checkpoint: undefined, options?: Timed): Promise<unknown>;
    updateState(threadId: string, options: { values: unknown; asNode: string }): Promise<unknown>;
    getHistory(threadId: string, options: { limit: number }): Promise<readonly unknown[]>;
  };
  readonly runs: {
    list(threadId: string, options: { limit: number }): Promise<readonly unknown[]>;
    join(threadId: string, runId: string): Promise<unknown>;
    cancel(threadId: string, runId: string, wait: boolean): Promise<unknown>;
  };
};

/** What is read of `useStream`, from `@langchain/langgraph-sdk/react` or `@langchain/react`. */
export type UseStreamResult = {
  readonly messages: readonly unknown[];
  readonly values: unknown;
  readonly interrupts: readonly unknown[];
  readonly isLoading: boolean;
  readonly isThreadLoading?: boolean;
  readonly error?: unknown;
  readonly threadId?: string | null;
  readonly assistantId?: string;
  readonly subagents?: ReadonlyMap<string, unknown>;
  readonly client?: LangGraphClient;
  readonly branch?: string;
  submit(input: unknown, options?: object): Promise<void>;
  stop(): Promise<void>;
  respondAll?(responses: Record<string, unknown>, options?: object): Promise<void>;
  getThread?(): { onEvent(listener: (event: unknown) => void): unknown } | undefined;
  getMessagesMetadata?(message: unknown, index?: number): unknown;
  setBranch?(branch: string): void;
};

/** What `fromUseStream` takes besides the hook's result. */
export type UseStreamOptions = {
  /** Default: the hook's `threadId`, or where it has none, the id of the first message. */
  readonly sessionId?: string;
  /** The hook's own `messagesKey`. Default: `"messages"`. */
  readonly messagesKey?: string;
  /** Options for every run that these props start, such as `config` or `streamSubgraphs`. */
  readonly runOptions?: object;
  /** Options for the run that an answer starts. They outrank `runOptions`. */
  readonly resumeOptions?: object;
  /**
   * `useRef(null)`, for the SDK's hook with a custom `transport`. Nothing in that hook's result
   * outlives a step, so without it a thread is recognised by its messages' ids.
   */
  readonly memory?: { current: unknown };
};

/** One of the user's messages. For an edit, `text` is its new text. */
export type MessageTarget = { readonly turnId: string; readonly text: string };

/** The props that put a thread on screen. `AgentChat` uses all of them. */
export type UseStreamProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the graph once all that it waits for is answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
  /** It rejects if the message is known not to have reached the thread. */
  readonly onSend: (message: { text: string; files?: readonly File[] }) => Promise<void>;
  /** Cancels the run, and leaves a thread that can take another message. */
  readonly onStop: () => Promise<void>;
  readonly onRetry: (message: MessageTarget) => Promise<void>;
  readonly onEdit: (message: MessageTarget) => Promise<void>;
  /** Given only where a server keeps the thread's branches. */
  readonly onVersionChange?: (change: { turnId: string; index: number }) => Promise<void>;
};
