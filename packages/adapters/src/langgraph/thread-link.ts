import type { ApprovalAnswer, ApprovalChoice, Turn } from "@stepfold/core";
import { notWaitingError } from "@stepfold/core/internal";
import { asFields, asList, asText } from "../records/fields.ts";
import { checkChoice, responsesOf, resumeCommand } from "./commands.ts";
import type { LangGraphCommand } from "./commands.ts";
import { readInterrupt, type Interrupt } from "./interrupts.ts";
import { readTurn, StreamTurns } from "./stream-turns.ts";
import type { Ask, Section, TurnInput } from "./stream-turns.ts";
import type { UseStreamOptions, UseStreamResult } from "./use-stream.ts";

const NO_ASKS: readonly Ask[] = [];

/** How long a cancellation waits for the graph to record its refusals before it stops the run. */
const REFUSAL_MS = 2000;

/** The hook's `stop` does not know the id of a run that an answer started. */
async function cancelRuns({ client, threadId }: UseStreamResult): Promise<void> {
  if (!client || !threadId) return;
  for (const run of await client.runs.list(threadId, { status: "running" }))
    await client.runs.cancel(threadId, run.run_id);
}

/** Joins one thread to the components. The hook's state reaches it only as `show` is called. */
export class ThreadLink {
  private stream: UseStreamResult;
  private options: UseStreamOptions = {};
  private readonly timeline = new StreamTurns();
  private last: TurnInput | undefined;
  /** By turn. A list is replaced when it changes. */
  private readonly asks = new Map<string, readonly Ask[]>();
  /** Answers that wait for the rest of their batch. */
  private readonly held = new Map<string, ApprovalChoice>();
  private sending: object | undefined;
  /** Hears of each render while an answer is on its way. */
  private onRender: (() => void) | undefined;
  /** The state that a graph was resumed from, until the hook reports its new run. */
  private resumedFrom: unknown;

  constructor(stream: UseStreamResult) {
    this.stream = stream;
  }

  show(stream: UseStreamResult, sections: Section[], options: UseStreamOptions): readonly Turn[] {
    this.stream = stream;
    this.options = options;

    const { values, error, interrupts, subagents } = stream;
    const last = sections.at(-1);
    this.onRender?.();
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
    // One hook reports an interrupt before the message that led to it.
    const moves = (ask: Ask) => ask.isOpen && ask.after !== after;
    if (added.length > 0 || asks.some(moves))
      this.asks.set(id, [...asks.map((ask) => (moves(ask) ? { ...ask, after } : ask)), ...added]);
  }

  readonly onApproval = async (answer: ApprovalAnswer): Promise<void> => {
    const { turnId, requestId, decision } = answer;
    const open = (this.asks.get(turnId) ?? NO_ASKS).filter(({ isOpen }) => isOpen);
    const ask = open.find(({ request }) => request.requestId === requestId);
    if (!ask || this.sending) throw notWaitingError();

    const interrupts = new Set(open.map(({ interrupt }) => interrupt));
    const isCancel = decision === "cancel";
    if (!isCancel) checkChoice(ask.request, answer);

    const choiceOf = (id: string) => (isCancel || id === requestId ? answer : this.held.get(id));
    const responses = responsesOf(interrupts, choiceOf);
    if (!isCancel && !responses) return void this.held.set(requestId, answer);

    const sending = (this.sending = {});
    const onSent = () => {
      if (this.sending !== sending) return;
      this.sending = this.onRender = undefined;
      this.close(
        turnId,
        () => true,
        ({ request }) => choiceOf(request.requestId),
      );
    };

    try {
      if (isCancel) await this.cancel(interrupts, onSent);
      else if (responses) await this.resume(responses, onSent);
      onSent();
    } finally {
      if (this.sending === sending) this.sending = this.onRender = undefined;
    }
  };

  private async resume(responses: Map<string | undefined, unknown>, onSent: () => void) {
    if (this.stream.respondAll) {
      const { values } = this.stream;
      await this.stream.respondAll(Object.fromEntries(responses), this.options.resumeOptions);
      this.resumedFrom = values;
      return;
    }

    // `submit` lasts as long as the run. The hook drops its interrupts on the server's first word.
    await new Promise<void>((resolve, reject) => {
      this.onRender = () => {
        if (this.stream.interrupts.length > 0) return;
        onSent();
        resolve();
      };
      this.submit(resumeCommand(responses)).then(resolve, reject);
    });
  }

  private async cancel(interrupts: Set<Interrupt>, onSent: () => void): Promise<void> {
    if (this.stream.respondAll) {
      // This hook can change a thread only by running it, so it refuses the calls and then stops.
      const refusals = responsesOf(interrupts, () => ({ decision: "deny" }));
      const isOfCalls = [...interrupts].every(({ requests }) => !requests[0]?.asker);
      if (refusals && isOfCalls) {
        const { length } = this.stream.messages;
        const options = asFields(this.options.resumeOptions);
        // Where the run cannot be cancelled, it gets no further than one call of the model.
        const config = { ...asFields(options["config"]), recursion_limit: 1 };

        await this.stream.respondAll(Object.fromEntries(refusals), { ...options, config });
        onSent();
        await this.untilLongerThan(length);
        this.onRender = undefined;
        await cancelRuns(this.stream).catch(() => {});
      }
      return this.stream.stop();
    }

    if (this.stream.isLoading) await this.stream.stop();
    const command =
      this.last && readTurn(this.last).cancelCommand(this.options.messagesKey ?? "messages");
    if (command) await this.submit(command);
  }

  /** A run that is stopped sooner leaves its calls without results. */
  private untilLongerThan(length: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, REFUSAL_MS);
      this.onRender = () => {
        if (this.stream.messages.length <= length) return;
        clearTimeout(timer);
        resolve();
      };
      this.onRender();
    });
  }

  /** The SDK's hook reports a failure to a callback, and with a custom transport drops its state. */
  private async submit(command: LangGraphCommand): Promise<void> {
    const failures: unknown[] = [];
    await this.stream.submit(null, {
      ...this.options.resumeOptions,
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
