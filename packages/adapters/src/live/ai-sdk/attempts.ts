import { digest, weakly } from "@stepfold/core/internal";
import { asText } from "../../writer/fields.ts";
import { userEvent } from "../../formats/ai-sdk/parts.ts";
import { recordOf } from "../../formats/ai-sdk/run-record.ts";
import type { ChatMessage } from "./chat.ts";
import type { Entry, Journal } from "./journal.ts";

/** One try at answering one message. Retry and Edit each make another, which is another turn. */
export type Attempt = Entry & { readonly question: string; readonly turnId: string };

/** The messages of one turn. */
export type Exchange = readonly [ChatMessage, ...ChatMessage[]];

/** Stands for a message's id and words. An edit keeps the id. */
const questionOf = weakly((message: ChatMessage) => {
  if (message.role !== "user") return message.id;
  const { text, attachments = [] } = userEvent(message, message.id);
  return `${message.id}:${digest([text, ...attachments.map(({ name }) => name)].join())}`;
});

function answerOf(exchange: Exchange): string | undefined {
  const id = exchange.find(({ role }) => role === "assistant")?.id;
  return id === undefined ? undefined : digest(id);
}

/** Tells which attempt a turn's messages belong to, so that its id is the same after a reload. */
export class Attempts {
  private readonly journal: Journal;
  private saved: ReadonlyMap<string, readonly Entry[]> | undefined;
  /** By question, oldest first. */
  private readonly all = new Map<string, Attempt[]>();
  /** The one that was last shown for each user's message, by its id. */
  private readonly shown = new Map<string, Attempt>();

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /**
   * Takes in the journal, and says whether that was new. A first render goes without it, so that it
   * matches the server's.
   */
  restore(): boolean {
    if (this.saved) return false;
    this.saved = this.journal.read();

    const known = [...this.all].filter(([question]) => this.entriesFor(question).length > 0);
    for (const [question, attempts] of known) {
      this.all.delete(question);
      for (const [id, attempt] of this.shown) if (attempts.includes(attempt)) this.shown.delete(id);
    }
    return known.length > 0;
  }

  save(attempt: Attempt): void {
    this.journal.write(attempt.question, attempt);
  }

  /** Takes in the answers that another tab has sent since. */
  refresh(attempt: Attempt): void {
    const entries = this.journal.read().get(this.journal.keyOf(attempt.question));
    const sent = entries?.find(({ suffix }) => suffix === attempt.suffix)?.sent;
    attempt.sent = { ...sent, ...attempt.sent };
  }

  /** `isNewRequest` says that a request has just left for these messages. */
  of(exchange: Exchange, isNewRequest = false): Attempt {
    const [first] = exchange;
    const question = questionOf(first);
    const answer = answerOf(exchange);
    const attempts = this.all.get(question) ?? this.load(question);
    const stated = asText(recordOf(first)["attempt"]);

    const attempt =
      stated === undefined
        ? this.recognise(first.id, question, answer, isNewRequest)
        : (attempts.find(({ suffix }) => suffix === stated) ?? this.add(question, stated));
    attempt.answer = answer;
    this.shown.set(first.id, attempt);
    return attempt;
  }

  /** Where the message does not name its attempt, another answer or a request for one is a new one. */
  private recognise(
    messageId: string,
    question: string,
    answer: string | undefined,
    isNewRequest: boolean,
  ): Attempt {
    const attempts = this.all.get(question) ?? [];
    const answered =
      answer === undefined ? undefined : attempts.find((each) => each.answer === answer);
    if (answered) return answered;

    const shown = this.shown.get(messageId);
    // A server may save an answer under another id than the browser gave it.
    const latest = shown ?? attempts.at(-1);
    const isUnanswered = latest?.answer === undefined && !(isNewRequest && latest?.ending);
    if (latest?.question === question && (isUnanswered || !(shown || isNewRequest))) return latest;

    let suffix = "";
    while (attempts.some((each) => each.suffix === suffix))
      suffix = digest(`${suffix} ${latest?.answer}`);
    return this.add(question, suffix);
  }

  private entriesFor(question: string): readonly Entry[] {
    return (this.saved?.size && this.saved.get(this.journal.keyOf(question))) || [];
  }

  private load(question: string): Attempt[] {
    const attempts = this.entriesFor(question).map((entry) => attemptOf(question, entry));
    this.all.set(question, attempts);
    return attempts;
  }

  private add(question: string, suffix: string): Attempt {
    const attempt = attemptOf(question, { suffix, progress: 0, sent: {} });
    this.all.get(question)?.push(attempt);
    return attempt;
  }
}

function attemptOf(question: string, entry: Entry): Attempt {
  return { ...entry, question, turnId: entry.suffix ? `${question}~${entry.suffix}` : question };
}
