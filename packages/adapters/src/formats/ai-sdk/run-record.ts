import type { Item, Turn } from "@stepfold/core";
import { isLive, type Timing } from "@stepfold/core/internal";
import { asFields, asList, asNumber, type Fields } from "../../writer/fields.ts";
import type { Ending } from "../../writer/turn-tracker.ts";
import { readEnding } from "../common/noted-ending.ts";

// A `UIMessage` does not say how or when its run ended, so that is kept in `metadata.stepfold`.
// Saved conversations hold it: fields may be added, and none may change its meaning.

/** A start and an end, in epoch milliseconds. */
export type Span = readonly [number, number];

/** One of the responses that wrote a message. An approval or a client's tool leads to another. */
export type ResponseRecord = {
  readonly endedAt?: number;
  /** By call id. */
  readonly calls?: Readonly<Record<string, Span>>;
  /** When each approval was asked for, by request id. */
  readonly asked?: Readonly<Record<string, number>>;
  /** One for each reasoning part, in order. */
  readonly thoughts?: readonly Span[];
  readonly usage?: unknown;
  readonly model?: string;
};

export function recordOf(message: unknown): Fields {
  return asFields(asFields(asFields(message)["metadata"])["stepfold"]);
}

/** The message with these fields of its record replaced. `undefined` removes one. */
export function withRecord<Message extends object>(message: Message, fields: Fields): Message {
  const kept = Object.entries({ ...recordOf(message), ...fields }).filter(
    ([, value]) => value !== undefined,
  );
  const metadata = asFields(asFields(message)["metadata"]);
  return { ...message, metadata: { ...metadata, stepfold: Object.fromEntries(kept) } };
}

export function recordedEnding(message: unknown): Ending | undefined {
  return readEnding(recordOf(message)["ending"]);
}

/** Oldest first. Each is kept under the time at which it began, so that the SDK's merging adds it. */
export function responsesOf(metadata: unknown): Fields[] {
  return Object.entries(asFields(recordOf({ metadata })["responses"]))
    .map(([key, response]) => ({ ...asFields(response), startedAt: Number(key) }))
    .filter(({ startedAt }) => Number.isFinite(startedAt))
    .toSorted((a, b) => a.startedAt - b.startedAt);
}

function timingOf(from: unknown, to: unknown): Timing | undefined {
  const [startedAt, endedAt] = [asNumber(from), asNumber(to)];
  return startedAt === undefined || endedAt === undefined ? undefined : { startedAt, endedAt };
}

/**
 * Lays the recorded times over a turn. Only whole spans are used: a server's start beside this
 * browser's clock would give a wrong running time.
 */
export function withRecordedTimes(turn: Turn, messages: readonly object[]): Turn {
  const all = messages.flatMap((message) => responsesOf(asFields(message)["metadata"]));
  // A server that renames a resumed answer leaves two messages that share their first responses.
  const responses = [...new Map(all.map((each) => [each["startedAt"], each])).values()];
  if (responses.length === 0) return turn;

  const calls = new Map(responses.flatMap((each) => Object.entries(asFields(each["calls"]))));
  const waits = new Map(
    responses.flatMap((each, at) =>
      Object.entries(asFields(each["asked"])).map(([id, time]) => [
        id,
        [time, responses[at + 1]?.["startedAt"]],
      ]),
    ),
  );
  const thoughts = responses.flatMap((each) => asList(each["thoughts"]));
  const shown = turn.items.filter((item) => item.type === "reasoning" && !item.streaming);
  // Reasoning has no id to match by, so its times are used only where the counts agree.
  const byThought = new Map(
    shown.length === thoughts.length ? shown.map(({ id }, at) => [id, thoughts[at]]) : [],
  );

  function spanOf(item: Item): unknown {
    if (item.type === "tool") return calls.get(item.callId);
    if (item.type !== "approval") return byThought.get(item.id);
    return item.status === "pending" ? undefined : waits.get(item.requestId);
  }

  const items = turn.items.map((item) => {
    const [from, to] = asList(spanOf(item));
    const timing = timingOf(from, to);
    return timing ? { ...item, ...timing } : item;
  });
  const whole = timingOf(responses[0]?.["startedAt"], responses.at(-1)?.["endedAt"]);
  return { ...turn, ...(isLive(turn.status) ? undefined : whole), items };
}
