import { reduceEvents, type ActivityEvent, type Turn } from "@stepfold/core";
import {
  isBrokenConnection,
  digest,
  isEqual,
  sameMembers,
  shareTurn,
  weakly,
} from "@stepfold/core/internal";
import { thrownEnding } from "../stream/failures.ts";
import type { Ending } from "../records/turn-tracker.ts";
import { Answer } from "./answer.ts";
import { looksStopped, reportedEnding } from "./chat-endings.ts";
import { isBusy, type ChatMessage, type UseChatResult } from "./chat.ts";
import { endingOfMessage, writeMessage, type Written } from "./message.ts";
import { userEvent } from "./parts.ts";

type Snapshot = Pick<UseChatResult, "messages" | "status" | "error">;

/** One try at answering one message, with what was seen of it that the messages do not keep. */
type Attempt = {
  readonly turnId: string;
  readonly question: string;
  answerId?: string;
  /** The status in which its latest response was last seen to run. */
  ranAs?: string;
  ending?: Ending;
  /** The latest request has only carried an approval. If it fails, that can be sent again. */
  resume?: "sent" | "failed";
  built?: { messages: readonly ChatMessage[]; state: State; turn: Turn };
};

/** Without an `ending`, the turn runs. */
type State = { readonly ending: Ending | undefined; readonly isLast: boolean };

/** Stands for a message's id and words. An edit keeps the id. */
const questionOf = weakly((message: ChatMessage) => {
  if (message.role !== "user") return message.id;
  const { text, attachments = [] } = userEvent(message, message.id);
  return `${message.id}:${digest([text, ...attachments.map(({ name }) => name)].join())}`;
});

function buildTurn(
  turnId: string,
  messages: readonly ChatMessage[],
  { ending, isLast }: State,
): Turn {
  const events: ActivityEvent[] = [{ type: "turn-start", turnId }];
  const answer = new Answer((event) => events.push(event));
  let last: Written | undefined;

  for (const message of messages) {
    if (message.role === "user") events.push(userEvent(message, message.id));
    else if (message.role === "assistant") last = writeMessage(answer, message, last);
  }

  if (ending?.reason === "completed") answer.endTurn(endingOfMessage(last?.message));
  else if (ending) answer.endTurn(ending.reason, ending.message);

  // The start of the next turn settles one that was left waiting.
  if (!isLast) events.push({ type: "turn-start", turnId: `${turnId}~next` });
  return reduceEvents([], events)[0] ?? { id: turnId, status: "running", items: [] };
}

/** Derives one chat's turns from its successive states. A turn starts at each user's message. */
export class ChatTurns {
  private seen: Snapshot = { messages: [], status: "ready", error: undefined };
  private turns: readonly Turn[] = [];
  /** The position of each turn's first message. */
  private starts: number[] = [];
  /** The current attempt for each user's message, by its id. */
  private readonly attempts = new Map<string, Attempt>();
  /** Every attempt that was answered, by its answer's id, for hosts that keep branches. */
  private readonly answered = new Map<string, Attempt>();
  private readonly turnIds = new Set<string>();
  private latest: Attempt | undefined;

  update({ messages, status, error }: Snapshot): readonly Turn[] {
    const { seen } = this;
    if (messages === seen.messages && status === seen.status && error === seen.error)
      return this.turns;
    const chat = (this.seen = { messages, status, error });

    let same = 0;
    const shorter = Math.min(messages.length, seen.messages.length);
    while (same < shorter && messages[same] === seen.messages[same]) same++;

    // The turn before the first change is redone too: it may have gained or lost a message.
    const kept = Math.max(
      0,
      this.starts.findLastIndex((start) => start < same),
    );
    const from = kept === 0 ? 0 : (this.starts[kept] ?? 0);
    const turns = this.turns.slice(0, kept);
    this.starts.length = kept;

    for (const group of groupsOf(messages, from)) {
      const isLast = group.end === messages.length;
      const turn = this.turnOf(messages.slice(group.start, group.end), isLast ? chat : undefined);
      if (!turn) continue;
      this.starts.push(group.start);
      turns.push(turn);
    }

    if (!sameMembers(turns.slice(kept), this.turns.slice(kept))) this.turns = turns;
    return this.turns;
  }

  /** Says how the request that carried an approval ended, where the messages show no trace of it. */
  noteResume(outcome: "sent" | "answered" | "failed" | "stopped"): void {
    const attempt = this.latest;
    if (!attempt) return;

    attempt.resume = outcome === "sent" || outcome === "failed" ? outcome : undefined;
    if (outcome === "stopped") attempt.ending = { reason: "cancelled" };
  }

  private turnOf(messages: readonly ChatMessage[], chat: Snapshot | undefined): Turn | undefined {
    const [first] = messages;
    if (!first) return undefined;

    const attempt = this.attemptOf(first, messages, chat !== undefined && isBusy(chat));
    if (chat) this.latest = attempt;

    const { built } = attempt;
    const state = { ending: endingOf(attempt, messages.at(-1), chat), isLast: chat !== undefined };
    if (built && sameMembers(built.messages, messages) && isEqual(built.state, state))
      return built.turn;

    const turn = shareTurn(built?.turn, buildTurn(attempt.turnId, messages, state));
    attempt.built = { messages, state, turn };
    return turn;
  }

  private attemptOf(first: ChatMessage, messages: readonly ChatMessage[], busy: boolean): Attempt {
    const question = questionOf(first);
    const answerId = messages.find(({ role }) => role === "assistant")?.id;
    const known = this.attempts.get(first.id);

    const isRetry = known?.ending !== undefined && (busy || answerId !== undefined);
    const goesOn = known?.answerId === undefined ? !isRetry : known.answerId === answerId;
    const earlier = answerId === undefined ? undefined : this.answered.get(answerId);

    const attempt =
      [earlier, goesOn ? known : undefined].find((each) => each?.question === question) ??
      this.startAttempt(question, known);

    attempt.answerId = answerId;
    this.attempts.set(first.id, attempt);
    if (answerId !== undefined) this.answered.set(answerId, attempt);
    return attempt;
  }

  /** A first attempt has an id that a reload gives again. A later one is named after the last. */
  private startAttempt(question: string, replaced: Attempt | undefined): Attempt {
    let turnId = question;
    while (this.turnIds.has(turnId))
      turnId = `${question}~${digest(`${turnId} ${replaced?.answerId}`)}`;

    this.turnIds.add(turnId);
    if (replaced) replaced.built = undefined;
    return { turnId, question };
  }
}

/** The spans of messages that make one turn each. Instructions before the first make none. */
function* groupsOf(messages: readonly ChatMessage[], from: number) {
  let start = from;
  while (messages[start]?.role === "system") start++;

  for (let end = start + 1; end <= messages.length; end++) {
    if (end < messages.length && messages[end]?.role !== "user") continue;
    yield { start, end };
    start = end;
  }
}

/** Undefined while the turn runs. `chat` is given for the last turn alone. */
function endingOf(
  attempt: Attempt,
  last: ChatMessage | undefined,
  chat: Snapshot | undefined,
): Ending | undefined {
  if (chat && isBusy(chat)) {
    attempt.ranAs = chat.status;
    attempt.ending = undefined;
    if (attempt.resume === "failed") attempt.resume = undefined;
    return undefined;
  }

  const shown = endingOfMessage(last);
  if (shown === "cancelled") return { reason: shown };
  if (attempt.resume) return { reason: shown };

  if (chat?.status === "error") {
    const dropped = attempt.ranAs === "streaming" && chat.error instanceof TypeError;
    attempt.ending = thrownEnding(chat.error ?? "", dropped && isBrokenConnection(chat.error));
  }

  const reported = reportedEnding(last);
  if (reported && reported !== "completed") attempt.ending ??= { reason: reported };
  if (attempt.ending) return attempt.ending;

  if (reported || !attempt.ranAs || !looksStopped(last)) return { reason: shown };
  // A throttled message may still catch up, so only the lack of any answer is final.
  if (attempt.answerId === undefined) attempt.ending = { reason: "cancelled" };
  return { reason: "cancelled" };
}
