"use client";

import { choose, entriesOf, messageOf } from "@stepfold/store/internal";
import { useContext, useRef, useState } from "react";
import { useScope, useStoreState } from "../provider/scope.ts";
import { FeedbackHandler, type Rating } from "./feedback-handler.ts";

/** What `useFeedback` gives. */
export type FeedbackState = {
  readonly rating: Rating | null;
  /** Set when the latest rating did not reach the host: the error's message, which may be empty. */
  readonly failure: string | undefined;
  /** Sends a rating, or with `null` withdraws it. Undefined where there is no `onFeedback`. */
  readonly rate: ((rating: Rating | null) => void) | undefined;
};

/**
 * The rating of the answer whose item has this id. It shows from the press on, and is kept once the
 * host has taken it. A failure is kept too, since the user may have left the session by then.
 */
export function useFeedback(messageId: string): FeedbackState {
  const { store, sessionId, turnId } = useScope();
  const onFeedback = useContext(FeedbackHandler);
  const [sending, setSending] = useState<{ rating: Rating | null }>();
  const [reason, setReason] = useState("");
  const previous = useRef(Promise.resolve());

  const at = { sessionId, turnId };
  const [RATED, LIKED, FAILED] = [
    `rated:${messageId}`,
    `liked:${messageId}`,
    `unsent:${messageId}`,
  ];
  const kept = useStoreState(store, ({ choices }) => {
    const entries = entriesOf(choices, at);
    return entries?.get(RATED) ? (entries.get(LIKED) ? "up" : "down") : null;
  });
  const hasFailed = useStoreState(store, ({ choices }) => !!entriesOf(choices, at)?.get(FAILED));

  function rate(rating: Rating | null): void {
    const attempt = { rating };
    setSending(attempt);
    choose(store, at, [[FAILED, false]]);

    // Deleting the session removes the entry above, and a late outcome must not bring the session back.
    function keep(changes: [string, boolean][]): void {
      if (entriesOf(store.state.getState().choices, at)?.has(FAILED)) choose(store, at, changes);
    }

    async function send(): Promise<void> {
      try {
        await onFeedback?.({ ...at, messageId, rating });
        keep([
          [RATED, rating !== null],
          [LIKED, rating === "up"],
          [FAILED, false],
        ]);
      } catch (error) {
        setReason(messageOf(error));
        keep([[FAILED, true]]);
      }
      setSending((latest) => (latest === attempt ? undefined : latest));
    }

    // One at a time, so that a quick change of mind is the last thing that the host hears.
    previous.current = previous.current.then(send);
  }

  return {
    rating: sending ? sending.rating : kept,
    failure: hasFailed && !sending ? reason : undefined,
    rate: onFeedback && rate,
  };
}
