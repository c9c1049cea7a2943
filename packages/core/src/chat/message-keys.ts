import { asFields } from "../timeline/values.ts";
import { messageFingerprint } from "./fingerprint.ts";

/** A message, and the key under which the user's choices about it are kept. */
export type Keyed = {
  readonly key: string;
  readonly message: unknown;
  readonly fingerprint: string;
  readonly hasId: boolean;
};

export const typeOf = (message: unknown) => asFields(message)["type"];

function idOf(message: unknown): string | undefined {
  const { id } = asFields(message);
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

/** For each message, its position in the last frame if it has its id or, without one, its content. */
function recognise(messages: readonly unknown[], before: readonly Keyed[]): (number | undefined)[] {
  const signOf = (id: string | undefined, message: unknown) =>
    id === undefined ? `=${messageFingerprint(message)}` : `#${id}`;

  const places = new Map<string, number[]>();
  for (const [position, { key, hasId, message }] of [...before.entries()].toReversed()) {
    const sign = signOf(hasId ? key : undefined, message);
    const known = places.get(sign);
    if (known) known.push(position);
    else places.set(sign, [position]);
  }
  return messages.map((message) => places.get(signOf(idOf(message), message))?.pop());
}

/**
 * Gives every message a key. One without an id keeps the key it had in the last frame, whether it
 * has moved or changed. A repeated id counts as none.
 */
export function keyMessages(
  messages: readonly unknown[],
  before: readonly Keyed[],
  report: (fault: string) => void,
): Keyed[] {
  const found = recognise(messages, before);
  const claimed = new Set(found);
  const ids = new Set(messages.map(idOf));
  const oldKeys = new Set(before.map(({ key }) => key));
  const used = new Set<string>();

  let cursor = 0;
  let anchor = "";
  let count = 0;

  /** A message that changed is the next of its type among those that went missing here. */
  function changedFrom(message: unknown): number | undefined {
    for (let at = cursor; at < before.length && !claimed.has(at); at++) {
      const old = before[at];
      if (old && !old.hasId && typeOf(old.message) === typeOf(message)) return at;
    }
    return undefined;
  }

  /** Counted from the nearest id above, so that a reload gives the same key. */
  function newKey(): string {
    let key: string;
    do key = `${anchor}~${count++}`;
    while (used.has(key) || oldKeys.has(key) || ids.has(key));
    return key;
  }

  return messages.map((message, position) => {
    const id = idOf(message);
    const hasId = id !== undefined && !used.has(id);
    const place = found[position] ?? (hasId ? undefined : changedFrom(message));
    if (place !== undefined) cursor = place + 1;
    if (hasId) [anchor, count] = [id, 0];

    const old = place === undefined ? undefined : before[place]?.key;
    const kept = old === undefined || used.has(old) || ids.has(old) ? undefined : old;
    if (id !== undefined && !hasId && !kept) report(`Two messages have the id "${id}".`);

    const key = hasId ? id : (kept ?? newKey());
    used.add(key);
    return { key, message, hasId, fingerprint: messageFingerprint(message) };
  });
}
