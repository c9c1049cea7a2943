import { reduceEvents, type Turn, type TurnVersion } from "@stepfold/core";
import {
  isEqual,
  isLive,
  jsonText,
  sameMembers,
  shareTurn,
  STATUS_AFTER,
} from "@stepfold/core/internal";
import { asText, type Fields } from "../../writer/fields.ts";
import { Writer } from "../../writer/writer.ts";
import { ROOT, type Place } from "../../formats/langgraph/subgraphs.ts";
import { Thread } from "../../formats/langgraph/thread.ts";
import type { Ask } from "./asks.ts";
import {
  callChunksOf,
  callsOf,
  isUnfinished,
  isUsers,
  keyed,
  type Keyed,
  type Section,
} from "./sections.ts";
import type { Standing } from "./standing.ts";

export type TurnInput = Section & {
  readonly asks: readonly Ask[];
  /** Without one, the turn's messages tell how it ended. */
  readonly standing: Standing | "running" | undefined;
  readonly version: TurnVersion | undefined;
  readonly messagesInside: (callId: string) => readonly unknown[];
  /** How many messages all the thread's subagents have. */
  readonly nestedCount: number;
};

function addAsks({ requests, writer }: Thread, asks: readonly Ask[]): void {
  let waiting: Ask[] = [];

  function answerWaiting(): void {
    for (const { request, choice } of waiting) {
      if (!choice) continue;
      const { decision, input, reason, optionId } = choice;
      const answer = decision === "respond" ? { response: input } : { input };
      const status = STATUS_AFTER[decision];
      writer.endRequest(request.requestId, { status, method: "user", reason, optionId, ...answer });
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
  const start = jsonText(args).replace(/(?<!["\]}\s])["\]}\s]*$/, "");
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
    const calls = callsOf(message);

    const isLast = role === "ai" && message === messages.at(-1);
    if (isLast && asks.size === 0 && isUnfinished(fields, input.standing === "running"))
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

function readTurn(input: TurnInput): Thread {
  const thread = new Thread(new Writer());
  const [first] = input.messages;
  if (!first || !isUsers(first)) thread.enter(input.id);
  addMessages(thread, input.messages, ROOT, input);
  return thread;
}

function buildTurn(input: TurnInput): Turn {
  const { id, standing, version } = input;
  const thread = readTurn(input);

  if (standing === "paused") {
    thread.isPaused = true;
    thread.end();
  } else if (standing !== "running") {
    if (standing?.reason !== "cancelled") thread.requests.closeAll();
    thread.end(standing);
  }

  const turn = reduceEvents([], thread.writer.take())[0] ?? { id, status: "unknown", items: [] };
  return version ? { ...turn, version } : turn;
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

function stands(turn: Turn, before: TurnInput, now: TurnInput): boolean {
  if (isLive(turn.status)) return false;

  // A hook fetches the messages of earlier subagents after the thread's own.
  if (now.nestedCount !== before.nestedCount && hasSubagent(turn, now)) return false;
  return (
    now.asks === before.asks &&
    isEqual(now.standing, before.standing) &&
    isEqual(now.version, before.version) &&
    sameMessages(before.messages, now.messages)
  );
}
