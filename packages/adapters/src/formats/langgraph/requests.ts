import type { ApprovalAnswer } from "@stepfold/core";
import { isEqual } from "@stepfold/core/internal";
import type { Writer } from "../../writer/writer.ts";
import { checkChoice, responsesOf, resumeCommand, type LangGraphCommand } from "./commands.ts";
import type { Interrupt, Request } from "./interrupts.ts";
import type { Results } from "./results.ts";

/** Asks what the graph is paused on. Its stream shows no answer, only what came of it. */
export class Requests {
  private readonly asked = new Map<string, Request & { interrupt: Interrupt }>();
  /** Each stream mode reports an interrupt. Only a later run asks again. */
  private readonly askedInRun = new Set<string>();
  /** The calls whose tools were seen to begin in this run. */
  private readonly started = new Set<string>();
  private batchId: string | undefined;
  private readonly writer: Writer;
  private readonly results: Results;

  constructor(writer: Writer, results: Results) {
    this.writer = writer;
    this.results = results;
  }

  get isAsking(): boolean {
    return this.writer.requests.size > 0;
  }

  add(request: Request, interrupt: Interrupt, parentId?: string): void {
    const { writer } = this;
    const { requestId, asker, card } = request;
    const open = writer.requests.get(requestId);
    if (open && this.askedInRun.has(requestId)) return;

    const callId = request.callId ?? open?.callId ?? this.findCall(request);
    if (callId !== undefined && this.results.get(callId)) return;

    writer.startTurn();
    for (const other of asker === undefined ? [] : this.open())
      if (other.asker === asker && other.requestId !== requestId) this.close(other);

    // One resume answers all that a run asked, so they make one batch.
    if (!this.isAsking || this.askedInRun.size === 0) this.batchId = requestId;
    this.asked.set(requestId, { ...request, interrupt });
    this.askedInRun.add(requestId);
    parentId = writer.calls.get(callId)?.parentId ?? parentId;
    writer.ask(requestId, { callId, parentId, batchId: this.batchId, ...card });
  }

  /** Undefined while others of the batch are still to come. */
  commandFor(answer: ApprovalAnswer): LangGraphCommand | undefined {
    const request = this.asked.get(answer.requestId);
    if (request) checkChoice(request, answer);

    const answers = this.writer.requests.collect(answer);
    if (!answers) return undefined;

    const batch = answers.flatMap(({ requestId }) => this.asked.get(requestId) ?? []);
    const responses = responsesOf(batch, new Map(answers.map((each) => [each.requestId, each])));
    return responses && resumeCommand(responses);
  }

  noteStart(callId: string): void {
    this.started.add(callId);
  }

  /** A rejection is an error too, so an error alone does not show what the answer was. */
  noteFailure(callId: string): void {
    const request = this.writer.requests.forCall(callId);
    if (request && !this.started.has(callId))
      this.writer.endRequest(request.requestId, { status: "expired" });
  }

  endRun(): void {
    this.askedInRun.clear();
    this.started.clear();
  }

  /** The graph has gone on. */
  closeAll(): void {
    for (const request of this.open()) this.close(request);
  }

  private open() {
    return this.writer.requests.all().flatMap(({ requestId }) => this.asked.get(requestId) ?? []);
  }

  private close({ requestId, card }: Request): void {
    this.writer.endRequest(requestId, { status: card.questions ? "allowed" : "expired" });
  }

  /** A batched request has no call id, so it goes by name, arguments and order. */
  private findCall({ card }: Request): string | undefined {
    const { calls, requests } = this.writer;
    const named = calls
      .open()
      .filter(({ id, name }) => name === card.toolName && !requests.forCall(id));
    return (named.find(({ input }) => isEqual(input, card.input)) ?? named[0])?.id;
  }
}
