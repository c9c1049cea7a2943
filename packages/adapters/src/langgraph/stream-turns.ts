import { reduceEvents, type ApprovalChoice, type Turn } from "@stepfold/core";
import {
  isEqual,
  isLive,
  isRecord,
  jsonText,
  sameMembers,
  shareTurn,
} from "@stepfold/core/internal";
import { asFields, asList, asText, parsedOrText, type Fields } from "../records/fields.ts";
import type { Interrupt, Request } from "./interrupts.ts";
import { injectedAs, readMessage, stopReasonOf, type Message } from "./message.ts";
import { failureOf } from "./endings.ts";
import { ROOT, Thread, type Place } from "./thread.ts";

/** A request that a hook has shown. The hook forgets it on resuming, but its receipt stays. */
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

export type Keyed = Message & { readonly key: string };

/** The messages from one of the user's to the next. */
export type Section = { readonly id: string; readonly messages: Keyed[] };

export type TurnInput = Section & {
  readonly asks: readonly Ask[];
  readonly isLoading: boolean;
  readonly isPaused: boolean;
  readonly error: unknown;
  readonly messagesInside: (callId: string) => readonly unknown[];
  /** How many messages all the thread's subagents have. */
  readonly nestedCount: number;
};

const STATUSES = {
  allow: "allowed",
  respond: "allowed",
  deny: "denied",
  cancel: "cancelled",
} as const;

function keyed(values: readonly unknown[], prefix: string): Keyed[] {
  return values.flatMap((value, position) => {
    const message = readMessage(value);
    return message ? [{ ...message, key: message.id ?? `${prefix}-${position}` }] : [];
  });
}

function isUsers(message: Message): boolean {
  return message.role === "human" && !injectedAs(message);
}

export function sectionsOf(values: readonly unknown[]): Section[] {
  const sections: Section[] = [];
  for (const message of keyed(values, "message")) {
    const last = sections.at(-1);
    if (last && !isUsers(message)) last.messages.push(message);
    else if (message.role !== "system") sections.push({ id: message.key, messages: [message] });
  }
  return sections;
}

/** One hook keeps a call's unfinished arguments in `tool_call_chunks`, and one in the content. */
function callChunksOf({ content, tool_call_chunks: chunks }: Fields): Fields[] {
  const blocks = asList(content).filter((block) => asFields(block)["type"] === "tool_call_chunk");
  return (asList(chunks).length > 0 ? asList(chunks) : blocks).map(asFields);
}

/** No hook says whether the model is still writing its last message. */
function isUnfinished(fields: Fields, isLoading: boolean): boolean {
  if (stopReasonOf(fields)) return false;

  const chunks = callChunksOf(fields);
  if (chunks.length === 0) return isLoading && asList(fields["tool_calls"]).length === 0;
  return chunks.some(({ args }) =>
    args ? !isRecord(parsedOrText(asText(args) ?? "{}")) : isLoading,
  );
}

function addAsks({ requests, out }: Thread, asks: readonly Ask[]): void {
  let waiting: Ask[] = [];

  function answerWaiting(): void {
    for (const { request, choice } of waiting) {
      if (!choice) continue;
      const { decision, input, reason, optionId } = choice;
      const { requestId } = request;
      const answer = decision === "respond" ? { response: input } : { input };
      const status = STATUSES[decision];
      out.add({
        type: "approval-end",
        requestId,
        status,
        method: "user",
        reason,
        optionId,
        ...answer,
      });
      requests.forget(requestId);
    }
    waiting = [];
  }

  for (const ask of asks) {
    // A node's next question comes after the answer to its last.
    const { id } = ask.interrupt;
    if (waiting.some(({ interrupt }) => interrupt.id === id && interrupt !== ask.interrupt))
      answerWaiting();
    requests.add(ask.request, ask.interrupt);
    waiting.push(ask);
  }
  answerWaiting();
}

function isAbout({ request }: Ask, { id, name, args }: Fields): boolean {
  const { callId, card } = request;
  if (callId !== undefined) return callId === id;

  // The hook's copy of a subagent's arguments may lag behind.
  const start = jsonText(args).replace(/["\]}\s]+$/, "");
  return card.toolName === name && jsonText(card.input).startsWith(start);
}

/** A request follows the subagent's message that it is about, or else the root's that it came after. */
function addMessages(
  thread: Thread,
  messages: Keyed[],
  place: Place,
  input: TurnInput,
  outer?: Set<Ask>,
): void {
  for (const message of messages) {
    const { role, key, fields } = message;
    const asks = outer ?? new Set(input.asks.filter(({ after }) => after === key));
    const calls = role === "ai" ? asList(fields["tool_calls"]).map(asFields) : [];

    const isLast = role === "ai" && message === messages.at(-1);
    if (isLast && asks.size === 0 && isUnfinished(fields, input.isLoading))
      thread.addChunk(key, { ...fields, tool_call_chunks: callChunksOf(fields) }, place);
    else thread.addWhole(message, place, key);

    for (const parentId of calls.flatMap(({ id }) => asText(id) ?? [])) {
      const inside = keyed(input.messagesInside(parentId), parentId);
      const news = inside.filter((each) => !thread.has(each.key));
      addMessages(thread, news, { isRoot: false, parentId }, input, asks);
    }

    const own = [...asks].filter((ask) => !outer || calls.some((call) => isAbout(ask, call)));
    for (const ask of own) asks.delete(ask);
    addAsks(thread, own);
  }
}

export function readTurn(input: TurnInput): Thread {
  const thread = new Thread();
  const [first] = input.messages;
  if (!first || !isUsers(first)) thread.out.beginTurn(input.id);
  addMessages(thread, input.messages, ROOT, input);
  return thread;
}

function buildTurn(input: TurnInput): Turn {
  const { id, asks, isLoading, error } = input;
  const thread = readTurn(input);
  const isAsking = asks.some(({ isOpen }) => isOpen);
  thread.isPaused = input.isPaused;

  if (asks.some(({ choice }) => choice?.decision === "cancel")) {
    thread.end({ reason: "cancelled" });
  } else if (!isLoading) {
    if (!isAsking) thread.requests.closeAll();
    // While the graph waits, an error is that of a failed answer, which its card shows.
    thread.end(error && !isAsking ? failureOf(error) : undefined);
  }
  return reduceEvents([], thread.take())[0] ?? { id, status: "completed", items: [] };
}

function sameMessages(before: readonly Keyed[], after: readonly Keyed[]): boolean {
  return (
    before.length === after.length &&
    before.every(({ fields }, position) => isEqual(fields, after[position]?.fields))
  );
}

/** Builds a thread's turns. Messages do not keep their identity, so they are compared. */
export class StreamTurns {
  private built = new Map<string, { input: TurnInput; turn: Turn }>();
  private turns: readonly Turn[] = [];

  update(inputs: readonly TurnInput[]): readonly Turn[] {
    const before = this.built;
    this.built = new Map();

    const turns = inputs.map((input) => {
      const old = before.get(input.id);
      const turn = old && stands(old.turn, old.input, input) ? old.turn : buildTurn(input);
      const shared = shareTurn(old?.turn, turn);
      this.built.set(input.id, { input, turn: shared });
      return shared;
    });

    return sameMembers(turns, this.turns) ? this.turns : (this.turns = turns);
  }
}

function hasSubagent({ items }: Turn, { messagesInside }: TurnInput): boolean {
  return items.some((item) => item.type === "tool" && messagesInside(item.callId).length > 0);
}

/** A turn that has ended stays so while the next one loads, and keeps the error that ended it. */
function stands(turn: Turn, before: TurnInput, now: TurnInput): boolean {
  const mayGoOn = turn.status === "interrupted" && (now.isLoading || now.isPaused);
  const hasNewError = Boolean(now.error) && now.error !== before.error;
  if (isLive(turn.status) || mayGoOn || hasNewError) return false;

  // A hook fetches the messages of earlier subagents after the thread's own.
  if (now.nestedCount !== before.nestedCount && !now.isLoading && hasSubagent(turn, now))
    return false;
  return now.asks === before.asks && sameMessages(before.messages, now.messages);
}
