import type { ApprovalAnswer } from "@stepfold/core";
import { notWaitingError } from "@stepfold/core/internal";
import { asFields, asText } from "../../writer/fields.ts";
import { cancelCommand, checkChoice, responsesOf } from "../../formats/langgraph/commands.ts";
import { lastCalls } from "./closing.ts";
import { wasRefused } from "./hook.ts";
import type { SentAnswer } from "./notes.ts";
import type { Runs } from "./runs.ts";

export function asError(cause: unknown): Error {
  return new Error(asText(asFields(cause)["message"]) ?? String(cause), { cause });
}

/** The error is of a request before the answer's. Its status must not be taken for that one's. */
function notSent(cause: unknown): never {
  throw asError(cause);
}

/** Takes the cards' answers to the graph, each at most once. */
export class Answers {
  private readonly runs: Runs;
  private isSending = false;

  constructor(runs: Runs) {
    this.runs = runs;
  }

  async take(answer: ApprovalAnswer): Promise<void> {
    const { turnId, requestId, decision } = answer;
    const { asks } = this.runs.thread;
    const open = asks.open(turnId);
    const ask = open.find(({ request }) => request.requestId === requestId);

    if (!ask || (this.isSending && decision !== "cancel")) throw notWaitingError();
    if (decision === "cancel") return this.cancel(turnId);
    checkChoice(ask.request, answer);

    const choices = new Map(asks.held).set(requestId, answer);
    const responses = responsesOf(open, choices);
    if (!responses) return void asks.held.set(requestId, answer);

    this.isSending = true;
    try {
      await this.send(turnId, choices, responses);
    } finally {
      this.isSending = false;
    }
  }

  private async send(
    turnId: string,
    choices: ReadonlyMap<string, ApprovalAnswer>,
    responses: Map<string | undefined, unknown>,
  ): Promise<void> {
    const { runs } = this;
    const { thread, sync } = runs;
    const { asks, notes, hook } = thread;

    const { failure } = await sync.queue(async () => {
      // Another tab may have answered.
      const reading = await sync.refresh("look").catch(notSent);
      const open = new Set(asks.open(turnId).map(({ request }) => request.requestId));
      if (open.size === 0 || [...open].some((id) => !choices.has(id))) throw notWaitingError();

      const earlier = notes.answers.get(turnId) ?? [];
      const takeBack = () => notes.answers.set(turnId, earlier);
      const sent = [...choices.values()].flatMap(({ requestId, callId, decision }): SentAnswer[] =>
        open.has(requestId)
          ? [{ requestId, callId, decision, afterRun: reading?.lastRun?.id }]
          : [],
      );

      // The note goes first, so that a reload at any later moment does not offer the card again.
      notes.answers.set(turnId, [...earlier, ...sent]);
      try {
        await sync.writeNotes().catch(notSent);
        runs.checkNotStopped();
      } catch (error) {
        takeBack();
        throw error;
      }

      return {
        failure: new Promise<unknown>((resolve) => {
          const onKnown = (error: unknown) => {
            const isRefused = wasRefused(error);
            if (isRefused) {
              takeBack();
              thread.run = undefined;
            } else {
              asks.close(turnId, (id) => choices.get(id));
              thread.reopen(turnId);
            }
            resolve(isRefused ? error : undefined);
          };
          const isHeard = () => hook.stream.isLoading && hook.stream.interrupts.length === 0;
          runs.start((onError) => hook.resume(responses, onError), { isHeard, onKnown });
        }),
      };
    });

    const refusal = await failure;
    if (refusal === undefined) return;
    await sync.queue(() => sync.writeNotes()).catch(() => {});
    throw asError(refusal);
  }

  /** The graph is not resumed: a rejection would run its other calls, and then its model. */
  private async cancel(turnId: string): Promise<void> {
    const { thread } = this.runs;
    const { hook, view } = thread;
    await this.runs.stop().catch(notSent);
    if (hook.stream.client || thread.last?.id !== turnId) return;

    // Through a custom transport only a run can give the calls their results.
    const command = cancelCommand(lastCalls(view.saved), hook.messagesKey);
    if (!command) return;

    await new Promise((onKnown) => {
      const listener = { isHeard: () => false, onKnown };
      this.runs.start((onError) => hook.command(command, onError), listener);
      if (thread.run) thread.run.isStopped = true;
    });
  }
}
