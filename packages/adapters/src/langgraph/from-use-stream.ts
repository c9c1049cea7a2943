import type { ApprovalAnswer, ApprovalChoice, Turn } from "@stepfold/core";
import { asFields, asList, asText } from "../records/fields.ts";
import { checkChoice, NOT_WAITING, responsesOf, resumeCommand } from "./commands.ts";
import type { LangGraphCommand } from "./commands.ts";
import { readInterrupt, type Interrupt } from "./interrupts.ts";
import { readTurn, sectionsOf, StreamTurns } from "./stream-turns.ts";
import type { Ask, Section, TurnInput } from "./stream-turns.ts";

/** What is read of `useStream`, from `@langchain/langgraph-sdk/react` or `@langchain/react`. */
export type UseStreamResult = {
  readonly messages: readonly unknown[];
  readonly values: unknown;
  readonly interrupts: readonly unknown[];
  readonly isLoading: boolean;
  readonly error?: unknown;
  readonly threadId?: string | null;
  readonly subagents?: ReadonlyMap<string, unknown>;
  submit(input: null, options?: object): Promise<void>;
  stop(): Promise<void>;
  respondAll?(responses: Record<string, unknown>): Promise<void>;
};

/** What `fromUseStream` takes besides the hook's result. */
export type UseStreamOptions = {
  /** Default: the hook's `threadId`, or where it has none, the id of the first message. */
  readonly sessionId?: string;
  /** The hook's own `messagesKey`. Default: `"messages"`. */
  readonly messagesKey?: string;
};

/** The props that put a thread on screen. */
export type StreamProps = {
  readonly sessionId: string;
  readonly turns: readonly Turn[];
  /** Answers a request, and resumes the graph once all that it waits for is answered. */
  readonly onApproval: (answer: ApprovalAnswer) => Promise<void>;
};

const NO_ASKS: readonly Ask[] = [];

/** Joins one thread to the components. The hook's state reaches it only as `show` is called. */
class ThreadLink {
  private stream: UseStreamResult;
  private messagesKey = "messages";
  private readonly timeline = new StreamTurns();
  private last: TurnInput | undefined;
  /** By turn. A list is replaced when it changes. */
  private readonly asks = new Map<string, readonly Ask[]>();
  /** Answers that wait for the rest of their batch. */
  private readonly held = new Map<string, ApprovalChoice>();
  private sending: { onArrival?: () => void } | undefined;
  /** The state that a graph was resumed from, until the hook reports its new run. */
  private resumedFrom: unknown;

  constructor(stream: UseStreamResult) {
    this.stream = stream;
  }

  show(stream: UseStreamResult, sections: Section[], messagesKey = "messages"): readonly Turn[] {
    this.stream = stream;
    this.messagesKey = messagesKey;

    const { values, error, interrupts, subagents } = stream;
    const last = sections.at(-1);
    if (interrupts.length === 0) this.sending?.onArrival?.();
    if (stream.isLoading || error || values !== this.resumedFrom) this.resumedFrom = undefined;
    if (last && !this.sending) this.noteInterrupts(last, sections.at(-2));

    const isLoading = stream.isLoading || this.resumedFrom !== undefined;
    const isPaused = asList(asFields(values)["__interrupt__"]).length > interrupts.length;
    const messagesInside = (id: string) => asList(asFields(subagents?.get(id))["messages"]);

    let nestedCount = 0;
    for (const id of subagents?.keys() ?? []) nestedCount += messagesInside(id).length;

    const inputs = sections.map((section) => ({
      ...section,
      asks: this.asks.get(section.id) ?? NO_ASKS,
      isLoading: section === last && isLoading,
      isPaused: section === last && isPaused,
      error: section === last ? error : undefined,
      messagesInside,
      nestedCount,
    }));
    this.last = inputs.at(-1);
    return this.timeline.update(inputs);
  }

  private close(
    turnId: string,
    closes: (ask: Ask) => boolean,
    choiceOf?: (ask: Ask) => ApprovalChoice | undefined,
  ): void {
    const asks = this.asks.get(turnId) ?? NO_ASKS;
    if (!asks.some((ask) => ask.isOpen && closes(ask))) return;

    const next = asks.map((ask) => {
      if (!ask.isOpen || !closes(ask)) return ask;
      const choice = choiceOf?.(ask);
      this.held.delete(ask.request.requestId);
      return { ...ask, isOpen: false, choice };
    });
    this.asks.set(turnId, next);
  }

  private noteInterrupts({ id, messages }: Section, previous: Section | undefined): void {
    const { interrupts, isLoading } = this.stream;
    const current = interrupts.flatMap((each) => readInterrupt(each) ?? []);
    const ids = new Set(current.flatMap(({ requests }) => requests.map((each) => each.requestId)));

    if (previous) this.close(previous.id, () => true);
    this.close(id, ({ request }) => !ids.has(request.requestId));

    // A hook lists an interrupt until the run that replaces it has begun.
    const asks = this.asks.get(id) ?? NO_ASKS;
    const earlier = previous && this.asks.get(previous.id);
    if (asks.some(({ choice }) => choice?.decision === "cancel")) return;
    const known = [...asks.filter(({ isOpen }) => isOpen || isLoading), ...(earlier ?? [])];

    const after = messages.findLast(({ role }) => role === "ai")?.key ?? id;
    const added = current.flatMap((interrupt) =>
      interrupt.requests
        .filter(({ requestId }) => !known.some(({ request }) => request.requestId === requestId))
        .map((request) => ({ interrupt, request, after, isOpen: true })),
    );
    if (added.length > 0) this.asks.set(id, [...asks, ...added]);
  }

  readonly onApproval = async (answer: ApprovalAnswer): Promise<void> => {
    const { turnId, requestId, decision } = answer;
    const open = (this.asks.get(turnId) ?? NO_ASKS).filter(({ isOpen }) => isOpen);
    const ask = open.find(({ request }) => request.requestId === requestId);
    if (!ask || this.sending) throw new Error(NOT_WAITING);

    const interrupts = new Set(open.map(({ interrupt }) => interrupt));
    const isCancel = decision === "cancel";
    if (!isCancel) checkChoice(ask.request, answer);

    const choiceOf = (id: string) => (isCancel || id === requestId ? answer : this.held.get(id));
    const responses = responsesOf(interrupts, choiceOf);
    if (!isCancel && !responses) return void this.held.set(requestId, answer);

    const sending = (this.sending = {});
    const onSent = () => {
      if (this.sending !== sending) return;
      this.sending = undefined;
      this.close(
        turnId,
        () => true,
        ({ request }) => choiceOf(request.requestId),
      );
    };

    try {
      if (isCancel) await this.cancel(interrupts);
      else if (responses) await this.resume(responses, onSent);
      onSent();
    } finally {
      if (this.sending === sending) this.sending = undefined;
    }
  };

  private async resume(responses: Map<string | undefined, unknown>, onSent: () => void) {
    if (this.stream.respondAll) {
      const { values } = this.stream;
      await this.stream.respondAll(Object.fromEntries(responses));
      this.resumedFrom = values;
      return;
    }

    // `submit` lasts as long as the run. The hook drops its interrupts on the server's first word.
    await new Promise<void>((resolve, reject) => {
      this.sending &&= Object.assign(this.sending, { onArrival: () => (onSent(), resolve()) });
      this.submit(resumeCommand(responses)).then(resolve, reject);
    });
  }

  private async cancel(interrupts: Set<Interrupt>): Promise<void> {
    if (this.stream.respondAll) {
      // This hook can change a thread only by running it, so it refuses and stops at once.
      const refusals = responsesOf(interrupts, () => ({ decision: "deny" }));
      const isOfCalls = [...interrupts].every(({ requests }) => !requests[0]?.asker);
      if (refusals && isOfCalls) await this.stream.respondAll(Object.fromEntries(refusals));
      return this.stream.stop();
    }

    if (this.stream.isLoading) await this.stream.stop();
    const command = this.last && readTurn(this.last).cancelCommand(this.messagesKey);
    if (command) await this.submit(command);
  }

  /** The SDK's hook reports a failure to a callback, and with a custom transport drops its state. */
  private async submit(command: LangGraphCommand): Promise<void> {
    const failures: unknown[] = [];
    await this.stream.submit(null, {
      command,
      optimisticValues: () => ({
        ...asFields(this.stream.values),
        __interrupt__: this.stream.interrupts,
      }),
      onError: (error: unknown) => failures.push(error),
    });

    const [cause] = failures;
    if (failures.length > 0)
      throw new Error(asText(asFields(cause)["message"]) ?? String(cause), { cause });
  }
}

/** Nothing in the SDK hook's result outlives a render, so the latest threads are kept by id. */
const links = new Map<string, ThreadLink>();
const MOST_LINKS = 32;

function linkFor(sessionId: string, stream: UseStreamResult): ThreadLink {
  const link = links.get(sessionId) ?? new ThreadLink(stream);
  links.delete(sessionId);
  links.set(sessionId, link);

  const [oldest = sessionId] = links.keys();
  if (links.size > MOST_LINKS) links.delete(oldest);
  return link;
}

/**
 * Turns the result of LangGraph's `useStream`, from either package, into props, approvals included:
 * `<Conversation {...fromUseStream(stream)} />`. Call it on every render. What has not changed keeps
 * its identity.
 */
export function fromUseStream(
  stream: UseStreamResult,
  options: UseStreamOptions = {},
): StreamProps {
  const sections = sectionsOf(stream.messages);
  const sessionId = options.sessionId ?? stream.threadId ?? sections[0]?.messages[0]?.id;

  // Threads that cannot be told apart must not share their answers.
  const link = sessionId === undefined ? new ThreadLink(stream) : linkFor(sessionId, stream);
  const turns = link.show(stream, sections, options.messagesKey);
  return { sessionId: sessionId ?? "langgraph", turns, onApproval: link.onApproval };
}
