"use client";

import { stopRun } from "@stepfold/store/internal";
import { forwardRef, useRef, useState, type KeyboardEvent } from "react";
import { jumpToCard } from "../../parts/approvals/approval-banner.tsx";
import type { ComposedMessage } from "../../headless/props/composer-props.ts";
import { isComposing } from "../composer/keys.ts";
import { splitOptions } from "../composer/split-options.ts";
import { isBusy, LatestRun } from "../composer/use-queue.ts";
import { RevealedContext } from "../../headless/scrolling/revealed.ts";
import { useFindOpen } from "../../conversation/find/use-find-open.ts";
import { ActivityProvider, useStore } from "../../headless/provider/activity-provider.tsx";
import { useStoreState } from "../../headless/provider/scope.ts";
import { TurnsMasking } from "../../headless/provider/session-masking.tsx";
import { useHandler } from "../../headless/rendering/use-handler.ts";
import { useStable } from "../../headless/rendering/use-stable.ts";
import { classes } from "../../parts/primitives/fold.tsx";
import { useShowDecisions } from "../../parts/summary/show-decisions.ts";
import { keeperAround } from "../../headless/scrolling/scroll-keeper.ts";
import { ChatBanner } from "./chat-banner.tsx";
import { ChatComposer } from "./chat-composer.tsx";
import { ChatHelp } from "./chat-help.tsx";
import type { AgentChatProps, MessageTarget } from "./chat-props.ts";
import { ChatSuggestions } from "./chat-suggestions.tsx";
import { ChatTranscript } from "./chat-transcript.tsx";
import { useModelTurns } from "./use-model-turns.ts";
import { pendingRequest, useLatestRun, useTurnStatus } from "./use-turn-status.ts";

const Panel = forwardRef<HTMLDivElement, AgentChatProps>(function Panel(all, ref) {
  const [options, rest] = splitOptions(all);
  const {
    sessionId = "chat",
    model,
    turns: given,
    onApproval,
    onToolResult,
    onToolWait,
    empty,
    after,
    suggestions,
    followUps,
    builtInCommands = true,
    onFeedback,
    find = true,
    findOpen,
    onFindOpenChange,
    onRetry,
    onEdit,
    onVersionChange,
    onLoadOlder,
    hasOlder,
    help,
    onHelpClose,
    className,
    onKeyDown,
    ...props
  } = rest;
  const { onSend, onStop } = options;

  const store = useStore();
  const body = useRef<HTMLDivElement>(null);
  const decisions = useShowDecisions(store, sessionId, body);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const finder = useFindOpen(find, findOpen, onFindOpenChange);

  const turns = useModelTurns(sessionId, model) ?? given;
  const derived = useTurnStatus(store, sessionId, turns);
  const isNew = useStoreState(store, () => (turns ?? store.turns(sessionId)).length === 0);
  const status = model?.status ?? options.status ?? derived;
  const run = useLatestRun(store, sessionId, turns, status === "waiting");
  const groups = model?.help ?? (isHelpOpen ? help : undefined);

  const part = (selector: string) => body.current?.querySelector<HTMLElement>(selector);

  function follow(): void {
    const viewport = part("[data-sf=viewport]");
    if (viewport) keeperAround(viewport)?.follow();
  }

  /** A message that runs again does so at the conversation's end. */
  const following = (handler: AgentChatProps["onRetry"]) =>
    handler &&
    ((message: MessageTarget) => {
      follow();
      return handler(message);
    });

  function send(message: ComposedMessage): unknown {
    // After a Retry that started no run, this message must not be taken for its new version.
    store.versions?.abandon(sessionId);
    return onSend?.(message);
  }

  function stop(): unknown {
    const turn = (turns ?? store.turns(sessionId)).at(-1);
    if (model || !turn) return onStop?.();
    return stopRun(store, { sessionId, turnId: turn.id }, { onApproval, onStop });
  }

  function closeHelp(): void {
    if (part("[data-sf=help]:focus-within"))
      part("[data-sf=viewport]")?.focus({ preventScroll: true });
    setHelpOpen(false);
    onHelpClose?.();
  }

  function onPanelKey(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event);
    const { key, nativeEvent } = event;
    if (nativeEvent.defaultPrevented || isComposing(nativeEvent)) return;
    if (groups && key === "Escape") closeHelp();

    // The conversation hears this key itself, but not when it is pressed in the composer.
    finder.onKeyDown(event);
  }

  const latestRun = useStable({ ...run, follow: useHandler<void, void>(follow) });
  const handlers = {
    onSend: useHandler(onSend && send),
    onStop: useHandler<void, unknown>(onStop && stop),
    onReasoning: useHandler(builtInCommands ? decisions.show : undefined),
    onHelp: useHandler(builtInCommands && help ? () => setHelpOpen(true) : undefined),
    onFindOpenChange: useHandler(find ? finder.setOpen : undefined),
  };

  const hasCard = !!model?.pendingApproval && !!turns?.some(pendingRequest);

  return (
    <div
      role="presentation"
      {...props}
      ref={ref}
      className={classes("sf-chat", className)}
      data-sf="chat"
      data-status={status}
      onKeyDown={onPanelKey}
    >
      <div ref={body} className="sf-chat-body">
        <RevealedContext.Provider value={decisions.revealed}>
          <ChatTranscript
            sessionId={sessionId}
            turns={turns}
            isFromModel={!!model}
            isBusy={isBusy(status)}
            onApproval={onApproval}
            onToolResult={onToolResult}
            onToolWait={onToolWait}
            onRetry={following(onRetry)}
            onEdit={following(onEdit)}
            onVersionChange={onVersionChange}
            onLoadOlder={onLoadOlder}
            hasOlder={hasOlder}
            onFeedback={onFeedback}
            empty={empty}
            after={
              <>
                {onSend && (suggestions || followUps) && (
                  <ChatSuggestions
                    sessionId={sessionId}
                    turns={turns}
                    isBusy={isBusy(status)}
                    suggestions={suggestions}
                    followUps={followUps}
                    onSend={(message) => {
                      follow();
                      return send(message);
                    }}
                  />
                )}
                {after}
              </>
            }
            find={find}
            findOpen={finder.isOpen}
            onFindOpenChange={finder.setOpen}
          />
        </RevealedContext.Provider>
        {groups && (
          <ChatHelp groups={groups} onClose={model?.help && !onHelpClose ? undefined : closeHelp} />
        )}
      </div>

      <div className="sf-chat-foot">
        {model?.pendingApproval && (
          <TurnsMasking turns={turns}>
            <ChatBanner
              toolName={model.pendingApproval.toolName}
              summary={model.pendingApproval.summary}
              onReview={hasCard ? () => jumpToCard(part("[data-pending]")) : undefined}
            />
          </TurnsMasking>
        )}
        <LatestRun.Provider value={latestRun}>
          <ChatComposer
            {...options}
            {...handlers}
            sessionId={sessionId}
            status={status}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- the composer never takes it from another field
            autoFocus={options.autoFocus ?? isNew}
            modelName={model?.modelName ?? options.modelName}
            thinkingLevel={model?.thinkingLevel ?? options.thinkingLevel}
            prompt={model?.prompt}
            completion={model?.completion}
            isFindOpen={finder.isOpen}
          />
        </LatestRun.Provider>
      </div>
    </div>
  );
});

/** The whole panel: a conversation above a composer. It fills its parent's height. */
export const AgentChat = forwardRef<HTMLDivElement, AgentChatProps>(function AgentChat(props, ref) {
  // The provider outlives a hidden panel, and with it the draft and the user's choices.
  return (
    <ActivityProvider>
      {props.model?.visible !== false && <Panel {...props} ref={ref} />}
    </ActivityProvider>
  );
});
