"use client";

import { useMemo } from "react";
import type { Components } from "../../headless/props/slot-props.ts";
import { useHandler } from "../../headless/rendering/use-handler.ts";
import { Conversation, type ConversationProps } from "../../conversation/conversation.tsx";
import { ActivityProvider, useStore } from "../../headless/provider/activity-provider.tsx";
import { useStoreState } from "../../headless/provider/scope.ts";
import { storedTurns } from "../../headless/turns/stored-turns.ts";
import { IsBusy } from "../../conversation/versions/version-host.ts";
import { ChatEnding, LatestTurnId } from "./chat-ending.tsx";
import type { AgentChatProps, MessageTarget } from "./chat-props.ts";
import { ChatText } from "./chat-text.tsx";
import { ChatUser } from "./chat-user.tsx";
import { useModelTools } from "./use-model-tools.ts";
import { MessageHandlers } from "./use-rerun.tsx";

/** Each wraps its `Default`, so a host's own part keeps what the panel adds to it. */
const PARTS: Components = { UserMessage: ChatUser, Answer: ChatText, Notice: ChatEnding };

type ChatTranscriptProps = ConversationProps &
  Pick<AgentChatProps, "onRetry" | "onEdit"> & {
    isBusy: boolean;
    /** The turns were read from a view model. */
    isFromModel: boolean;
  };

/** A conversation whose messages can be styled, copied, retried and edited. */
export function ChatTranscript({
  onRetry: retry,
  onEdit: edit,
  isBusy,
  isFromModel,
  ...props
}: ChatTranscriptProps) {
  const tools = useModelTools(isFromModel ? props.turns : undefined);
  const store = useStore();
  const versions = props.turns ? undefined : store.versions;

  /** On the store's own turns, the run that the handler starts becomes a new version. */
  const versioned = (handler: AgentChatProps["onRetry"]) =>
    handler && versions
      ? async (message: MessageTarget) => {
          versions.start(message.sessionId, message.turnId, message);
          try {
            await handler(message);
          } catch (error) {
            versions.abandon(message.sessionId);
            throw error;
          }
        }
      : handler;

  const onRetry = useHandler(versioned(retry));
  const onEdit = useHandler(versioned(edit));
  const keepsVersions = !!versions || !!props.onVersionChange;
  const handlers = useMemo(
    () => ({ onRetry, onEdit, keepsVersions }),
    [onRetry, onEdit, keepsVersions],
  );
  const latest = useStoreState(
    store,
    () => (props.turns ?? storedTurns(store, props.sessionId))?.at(-1)?.id,
  );

  return (
    <MessageHandlers.Provider value={handlers}>
      <ActivityProvider tools={tools} components={PARTS}>
        <IsBusy.Provider value={isBusy}>
          <LatestTurnId.Provider value={latest}>
            <Conversation {...props} />
          </LatestTurnId.Provider>
        </IsBusy.Provider>
      </ActivityProvider>
    </MessageHandlers.Provider>
  );
}
