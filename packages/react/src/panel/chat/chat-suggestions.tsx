"use client";

import { finalAnswerOf } from "@stepfold/core/internal";
import { useStore } from "../../headless/provider/activity-provider.tsx";
import type { AgentChatProps } from "./chat-props.ts";
import { useLatestTurn } from "./use-turn-status.ts";
import type { ComposedMessage } from "../../headless/props/composer-props.ts";
import { Suggestions } from "../suggestions/suggestions.tsx";

type ChatSuggestionsProps = Pick<AgentChatProps, "turns" | "suggestions" | "followUps"> & {
  sessionId: string;
  isBusy: boolean;
  onSend: (message: ComposedMessage) => unknown;
};

/** What a chat offers now: its opening suggestions, those that follow its latest answer, or none. */
export function ChatSuggestions({
  sessionId,
  turns,
  isBusy,
  suggestions,
  followUps,
  onSend,
}: ChatSuggestionsProps) {
  // `null` for a turn with no answer, so that a delta renders nothing here.
  const answered = useLatestTurn(
    useStore(),
    sessionId,
    turns,
    (turn) => turn && (finalAnswerOf(turn) ? turn : null),
  );
  if (answered === null) return null;

  const offered = !answered
    ? suggestions
    : typeof followUps === "function"
      ? followUps(answered)
      : followUps;
  if (!offered?.length) return null;

  return (
    <Suggestions
      key={answered?.id}
      suggestions={offered}
      disabled={isBusy}
      data-opening={answered ? undefined : ""}
      onSend={onSend}
    />
  );
}
