import type { ApprovalAnswer, ApprovalChoice } from "@stepfold/core";
import { isEqual } from "@stepfold/core/internal";
import { readInterrupt, type Interrupt, type Request } from "../../formats/langgraph/interrupts.ts";
import type { SentAnswer } from "./notes.ts";
import { callsOf, type Section } from "./sections.ts";

/** A request that has been shown. The graph forgets it on resuming, but its receipt stays. */
export type Ask = {
  readonly interrupt: Interrupt;
  readonly request: Request;
  /** The key of the message that it follows. */
  readonly after: string;
  /** The graph still waits for it. */
  readonly isOpen: boolean;
  /** The answer that was sent from here. */
  readonly choice?: ApprovalChoice;
};

const NONE: readonly Ask[] = [];

/** The receipt for an answer that was sent before a reload, or from elsewhere. */
function receiptOf({ requestId, callId, decision }: SentAnswer, { messages }: Section): Ask[] {
  const message = messages.findLast((each) => callsOf(each).some(({ id }) => id === callId));
  if (!message) return [];

  const request = { requestId, callId, card: {}, encode: () => undefined };
  const interrupt = { id: requestId, requests: [request], join: () => undefined };
  return [{ interrupt, request, after: message.key, isOpen: false, choice: { decision } }];
}

/** The requests of a thread, by turn. A turn's list is replaced when it changes. */
export class Asks {
  /** Answers that wait for the rest of their batch. */
  readonly held = new Map<string, ApprovalAnswer>();
  private readonly lists = new Map<string, readonly Ask[]>();

  of(turnId: string): readonly Ask[] {
    return this.lists.get(turnId) ?? NONE;
  }

  open(turnId: string): Ask[] {
    return this.of(turnId).filter(({ isOpen }) => isOpen);
  }

  isOpen(turnId: string, requestId: string): boolean {
    return this.open(turnId).some(({ request }) => request.requestId === requestId);
  }

  close(turnId: string, choiceOf?: (requestId: string) => ApprovalChoice | undefined): void {
    this.change(turnId, (ask) => {
      if (!ask.isOpen) return ask;
      return this.closed(ask, choiceOf?.(ask.request.requestId));
    });
  }

  /** The user stopped the turn, so an answer that was held never left. */
  cancel(turnId: string): void {
    this.close(turnId, () => ({ decision: "cancel" }));
  }

  /** Makes these interrupts the ones that the turn waits for. */
  show({ id, messages }: Section, interrupts: readonly unknown[]): void {
    const after = messages.findLast(({ role }) => role === "ai")?.key ?? id;
    const listed = interrupts
      .flatMap((each) => readInterrupt(each) ?? [])
      .flatMap((interrupt) => interrupt.requests.map((request) => ({ interrupt, request })));
    const isSame = ({ request }: Pick<Ask, "request">, { request: other }: Pick<Ask, "request">) =>
      request.requestId === other.requestId && isEqual(request.card.input, other.card.input);

    this.change(id, (ask) => {
      if (!ask.isOpen) return ask;
      if (!listed.some((each) => isSame(each, ask))) return this.closed(ask);
      // One hook reports an interrupt before the message that led to it.
      return ask.after === after ? ask : { ...ask, after };
    });

    const added = listed.filter((each) => !this.open(id).some((ask) => isSame(each, ask)));
    if (added.length === 0) return;

    // A request that was closed with no answer, and is listed again, was never over.
    const kept = this.of(id).filter(
      (ask) => ask.choice || !added.some((each) => isSame(each, ask)),
    );
    this.lists.set(id, [...kept, ...added.map((each) => ({ ...each, after, isOpen: true }))]);
  }

  /** Gives a receipt to each answer that was not sent from this mount. */
  recall(section: Section, answers: readonly SentAnswer[]): void {
    if (answers.length === 0) return;
    const known = new Set(this.of(section.id).map(({ request }) => request.requestId));
    this.change(section.id, (ask) => {
      const sent = answers.findLast(({ requestId }) => requestId === ask.request.requestId);
      return ask.isOpen || ask.choice || !sent ? ask : { ...ask, choice: sent };
    });

    const receipts = answers
      .filter(({ requestId }) => !known.has(requestId))
      .flatMap((answer) => receiptOf(answer, section));
    if (receipts.length > 0) this.lists.set(section.id, [...receipts, ...this.of(section.id)]);
  }

  private closed(ask: Ask, choice?: ApprovalChoice): Ask {
    this.held.delete(ask.request.requestId);
    return { ...ask, isOpen: false, choice };
  }

  private change(turnId: string, changed: (ask: Ask) => Ask): void {
    const before = this.of(turnId);
    const next = before.map(changed);
    if (next.some((ask, position) => ask !== before[position])) this.lists.set(turnId, next);
  }
}
