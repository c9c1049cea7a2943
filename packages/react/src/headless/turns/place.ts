import type { Turn } from "@stepfold/core";
import { isLive } from "@stepfold/core/internal";

/** What the other turns of a conversation mean for one turn's fold. */
export type TurnPlace = {
  /** The user has sent a message since. */
  isFollowed?: boolean;
  /** For a turn that began without a message, as after a background task: the user's last one. */
  lastRequest?: string;
  /** The list around the turn draws the message that began it. */
  hideUserMessage?: boolean;
};

/** A turn's request is among its first items. Looking no further keeps a delta cheap. */
const OPENING = 8;

/** A host's turns are checked only as they are drawn, so these may be malformed. */
export function requestOf({ items }: Turn): string | undefined {
  const request = Array.isArray(items)
    ? items.slice(0, OPENING).find((item) => item?.type === "user" && item.parentId === undefined)
    : undefined;
  return typeof request?.text === "string" ? request.text : undefined;
}

const hasRequest = (turn: Turn) => requestOf(turn) !== undefined;

/** Gives the place of each of a conversation's turns. */
export function placesIn(turns: readonly Turn[]): (turn: Turn) => TurnPlace {
  const latest = turns.slice(Math.max(0, turns.findLastIndex(hasRequest)));

  return (turn) => {
    const needsRequest = !isLive(turn.status) && !hasRequest(turn);
    const asked = needsRequest && turns.slice(0, turns.indexOf(turn)).findLast(hasRequest);
    return {
      isFollowed: !latest.includes(turn),
      lastRequest: asked ? requestOf(asked) : undefined,
    };
  };
}
