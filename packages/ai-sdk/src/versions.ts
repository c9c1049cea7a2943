import { recordOf, withRecord } from "@stepfold/adapters/internal";
import { asFields, isEqual, isRecord } from "@stepfold/core/internal";
import type { UIMessage } from "ai";

// A chat's messages are one path. The other versions of a turn are kept in the metadata of its user's
// message, each with all that followed it, so whoever saves the messages has saved the versions too.

/** A user's message and all that follows it. */
type Tail<Message> = readonly [Message, ...Message[]];

/** An attached file may be megabytes long, so a part that the shown message has too is kept as its position. */
function pack<Message extends UIMessage>(
  [head, ...rest]: Tail<Message>,
  shown: Message,
): unknown[] {
  const parts = head.parts.map((part) => {
    const at = part.type === "file" ? shown.parts.findIndex((other) => isEqual(other, part)) : -1;
    return at < 0 ? part : at;
  });
  return [{ ...head, parts }, ...rest];
}

function isTail<Message extends UIMessage>(value: readonly unknown[]): value is Tail<Message> {
  const isMessage = (each: unknown) =>
    isRecord(each) && typeof each["id"] === "string" && Array.isArray(each["parts"]);
  return value.length > 0 && value.every(isMessage);
}

function unpack<Message extends UIMessage>(packed: unknown, shown: Message): Tail<Message> {
  const [head, ...rest]: readonly unknown[] = Array.isArray(packed) ? packed : [];
  const { parts } = asFields(head);
  const whole =
    Array.isArray(parts) &&
    parts.map((part) => (typeof part === "number" ? shown.parts[part] : part));
  const tail = [{ ...asFields(head), parts: whole }, ...rest];
  if (isTail<Message>(tail)) return tail;
  throw new TypeError(`A saved version of the message "${shown.id}" is not a list of messages.`);
}

/** Every version of the turn that a tail begins with, oldest first. */
function versionsOf<Message extends UIMessage>([head, ...rest]: Tail<Message>): Tail<Message>[] {
  const { index, others } = asFields(recordOf(head)["versions"]);
  const kept = (Array.isArray(others) ? others : []).map((packed) => unpack(packed, head));
  const shown: Tail<Message> = [withRecord(head, { versions: undefined }), ...rest];
  return kept.toSpliced(typeof index === "number" ? index : kept.length, 0, shown);
}

function showing<Message extends UIMessage>(
  all: readonly Tail<Message>[],
  index: number,
): Message[] {
  const tail = all[index];
  if (!tail) throw new RangeError(`There is no version ${index + 1} of ${all.length}.`);
  const [head, ...rest] = tail;
  const others = all.toSpliced(index, 1).map((other) => pack(other, head));
  return [
    withRecord(head, { versions: others.length > 0 ? { index, others } : undefined }),
    ...rest,
  ];
}

export function tailAt<Message>(
  messages: readonly Message[],
  at: number,
): Tail<Message> | undefined {
  const [head, ...rest] = at < 0 ? [] : messages.slice(at);
  return head === undefined ? undefined : [head, ...rest];
}

/** The tail of another of its turn's versions. */
export function switched<Message extends UIMessage>(tail: Tail<Message>, index: number): Message[] {
  return showing(versionsOf(tail), index);
}

/** The tail of a new version. The one that was shown is kept, unless it has nothing that the new one lacks. */
export function forked<Message extends UIMessage>(
  tail: Tail<Message>,
  next: Tail<Message>,
): Message[] {
  const [head, ...rest] = tail;
  const isEmpty =
    isEqual(head.parts, next[0].parts) &&
    rest.every(
      ({ role, parts }) => role === "assistant" && parts.every(({ type }) => type === "step-start"),
    );

  const all = versionsOf(tail);
  const kept = isEmpty ? all.filter((version) => version[0].parts !== head.parts) : all;
  return showing([...kept, next], kept.length);
}
